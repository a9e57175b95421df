-- The word with this lemma and part of speech; without one, the most frequent, a name last.
create or replace macro word_named(word, wanted_pos) as (
    select first(named.word_id order by named.pos = 'PROPN', named.frequency desc, named.pos asc)
    from stored_words as named
    where
        named.lemma = nfc_normalize(word)
        and named.frequency > 0
        and named.pos = coalesce(upper(wanted_pos), named.pos)
)
