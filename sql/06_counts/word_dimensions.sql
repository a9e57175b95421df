-- The vectors of some words in the W1 x LW2 space: one row per word, link, direction and partner.
-- The slot is the word's own in the triple. An inverse link has the score of its triple.
create or replace macro word_dimensions(word_ids) as table
select
    word1 as word_id,
    link,
    1 as slot,
    word2 as partner_id,
    frequency,
    lmi
from word_lmi
where word1 in (select unnest(word_ids))
union all
select
    word2 as word_id,
    link,
    2 as slot,
    word1 as partner_id,
    frequency,
    lmi
from word_lmi
where word2 in (select unnest(word_ids))
