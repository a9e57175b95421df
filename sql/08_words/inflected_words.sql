-- For each typed form, the word that it most often is, and how often.
with
spellings as (
    select
        text,
        unnest(list_distinct([text, lower(text), upper(text[1]) || lower(text[2:])])) as form
    from unnest($typed::varchar[]) as words (text)
)

select
    spellings.text,
    stored_words.lemma,
    stored_words.pos,
    stored_words.word_id,
    stored_words.frequency,
    sum(stored_types.frequency) as as_this_form
from stored_types
inner join spellings using (form)
inner join stored_type_words using (type_id)
inner join stored_words using (word_id)
where
    stored_types.particle is null
    and (len($pos::varchar[]) = 0 or list_contains($pos::varchar[], stored_words.pos))
group by
    spellings.text,
    stored_words.lemma,
    stored_words.pos,
    stored_words.word_id,
    stored_words.frequency
qualify
    row_number() over (
        partition by spellings.text
        order by bool_or(form = spellings.text) desc, as_this_form desc, stored_words.word_id asc
    ) = 1
