-- One row per occurrence of a triple, with word ids and the positions of both words.
--   token1: token_id of the first word
--   token2: token_id of the second word
with
link_nouns as (
    select
        stored_type_words.type_id,
        stored_words.lemma
    from stored_type_words
    inner join stored_words using (word_id)
    where stored_words.pos in ('NOUN', 'PROPN')
)

select
    stored_triples.sentence_id,
    stored_triples.token1,
    first_word.word_id as word1,
    concat(stored_triples.link, link_nouns.lemma) as link,
    stored_triples.token2,
    second_word.word_id as word2
from stored_triples
inner join stored_type_words as first_word on stored_triples.type1 = first_word.type_id
inner join stored_type_words as second_word on stored_triples.type2 = second_word.type_id
left join link_nouns on stored_triples.via_type = link_nouns.type_id
