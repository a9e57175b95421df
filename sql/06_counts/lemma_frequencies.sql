-- One row per word, counted with separated particles joined.
select
    lemma,
    pos,
    frequency
from stored_words
where frequency > 0
