-- One row per token of some triples, in the form that best_examples takes. The three lists run side
-- by side, and a request is a place in them.
create or replace macro triple_hits(first_ids, link_names, second_ids) as table
with
asked as materialized (
    select
        unnest(range(len(link_names))) as request,
        unnest(first_ids) as word1,
        unnest(link_names) as link,
        unnest(second_ids) as word2
)

select
    asked.request,
    word_triples.sentence_id,
    unnest([word_triples.token1, word_triples.token2]) as token_id
from word_triples
inner join asked using (word1, link, word2)
