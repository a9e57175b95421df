-- The text of some sentences.
select
    sentence_id,
    string_agg(stored_types.form, ' ' order by stored_tokens.token_id) as text
from stored_tokens
inner join stored_types using (type_id)
where sentence_id in (select unnest($ids::integer[]))
group by sentence_id
