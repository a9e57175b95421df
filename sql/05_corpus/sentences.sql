-- One row per sentence.
--   text: The file's "# text" line, else the forms with spaces between them
with
types as (
    select list(form order by type_id) as forms from stored_types
)

select
    sentence_id,
    source_id,
    document_id,
    sent_id,
    coalesce(
        text, array_to_string(list_transform(type_ids, lambda type_id: forms[type_id]), ' ')
    ) as text
from stored_sentences, types
