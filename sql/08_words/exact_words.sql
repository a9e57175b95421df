-- For each typed word, the corpus's word with just that lemma: of the first part of speech asked
-- for that has it or, where none is asked for, a noun before a name and else the most frequent.
select
    lemma as typed,
    lemma,
    pos,
    word_id,
    frequency
from stored_words
where
    lemma in (select unnest($typed::varchar[]))
    and (len($pos::varchar[]) = 0 or list_contains($pos::varchar[], pos))
qualify
    row_number() over (
        partition by lemma order by list_position($pos::varchar[], pos), frequency desc, pos asc
    ) = 1
