-- For each typed word, the corpus's word that it is after the normalisation that the corpus's own
-- lemmas had: spelling, repair, a mark after the particle, and last of all letter case.
with
typed as (
    select
        text,
        spelling_key(regexp_replace(text, '(\pL)[#|·_](\pL)', '\1\2')) as spelt,
        -- In capitals, ß is SS.
        if(text = upper(text), replace(lower(text), 'ß', 'ss'), null) as shouted
    from unnest($typed::varchar[]) as words (text)
),

words as materialized (
    select * from stored_words
    where
        (len($pos::varchar[]) = 0 or list_contains($pos::varchar[], pos))
        and replace(lower(lemma), 'ß', 'ss') in (select replace(lower(spelt), 'ß', 'ss') from typed)
),

matches as (
    select typed.text, words.word_id, if(words.pos = 'PROPN', 2, 1) as step
    from typed
    inner join words on typed.spelt = spelling_key(words.lemma)
    union all
    select typed.text, stored_type_words.original_id, 3
    from typed
    inner join stored_types on typed.text = stored_types.lemma
    inner join stored_type_words using (type_id)
    where stored_type_words.is_repaired
    union all
    select typed.text, words.word_id, 3
    from typed
    inner join words
        on spelling_key(lower(typed.spelt)) = spelling_key(lower(words.lemma))
    union all
    select typed.text, words.word_id, 4
    from typed
    inner join words on typed.shouted = replace(lower(words.lemma), 'ß', 'ss')
)

select
    matches.text,
    stored_words.lemma,
    stored_words.pos,
    stored_words.word_id,
    stored_words.frequency
from matches
inner join stored_words using (word_id)
where len($pos::varchar[]) = 0 or list_contains($pos::varchar[], stored_words.pos)
qualify
    row_number() over (
        partition by matches.text
        order by
            matches.step asc, list_position($pos::varchar[], stored_words.pos),
            stored_words.lemma != matches.text and len($pos::varchar[]) > 0,
            stored_words.frequency desc, stored_words.word_id asc
    ) = 1
