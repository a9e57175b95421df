-- Some words, given their ids.
select
    lemma,
    pos,
    word_id,
    frequency
from stored_words
where word_id in (select unnest($ids::integer[]))
