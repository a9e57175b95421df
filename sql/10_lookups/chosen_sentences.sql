-- The sentences of some sources, and of the documents with an attribute such as 'year=2019' or
-- 'year=2019,2020'. NULL chooses all. An attribute that no document has is an error.
create or replace macro chosen_sentences(source, attribute) as table
with
wanted as (
    select
        trim(split_part(attribute, '=', 1)) as wanted_key,
        trim(attribute[strpos(attribute, '=') + 1:]) as wanted_value
),

chosen_documents as (
    select
        unnest(coalesce(
            list(documents.document_id), error('No document has the attribute ' || attribute || '.')
        )) as document_id
    from documents, wanted
    where
        documents.key = wanted_key
        and (
            documents.value = wanted_value
            or list_contains(string_split_regex(wanted_value, '\s*,\s*'), documents.value)
        )
)

select stored_sentences.sentence_id
from stored_sentences
where
    (source is null or stored_sentences.source_id in (select * from chosen_sources(source)))
    and (attribute is null or stored_sentences.document_id in (select * from chosen_documents))
