-- One row per word that is in a triple, with its totals over every link.
--   as_w1: f(w, *, *)
--   as_w2: f(*, *, w)
select
    word_id,
    sum(if(slot = 1, frequency, 0))::bigint as as_w1,
    sum(if(slot = 2, frequency, 0))::bigint as as_w2
from stored_slot_totals
group by word_id
order by word_id
