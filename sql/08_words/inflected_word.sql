-- The word that a typed form most often is, and how often.
select
    stored_words.lemma,
    stored_words.pos,
    stored_words.word_id,
    stored_words.frequency,
    sum(stored_types.frequency) as as_this_form
from stored_types
inner join stored_type_words using (type_id)
inner join stored_words using (word_id)
where
    stored_types.form in ($typed, lower($typed), upper($typed[1]) || lower($typed[2:]))
    and stored_types.particle is null
    and (len($pos::varchar[]) = 0 or list_contains($pos::varchar[], stored_words.pos))
group by all
order by bool_or(stored_types.form = $typed) desc, as_this_form desc, stored_words.word_id asc
limit 1
