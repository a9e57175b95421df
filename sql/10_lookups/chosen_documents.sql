-- The documents with an attribute such as 'year=2019' or 'year=2019,2020'. One that no document has
-- is an error.
create or replace macro chosen_documents(attribute) as table
    with
    wanted as (
        select
            trim(split_part(attribute, '=', 1)) as wanted_key,
            trim(attribute[strpos(attribute, '=') + 1:]) as wanted_value
    )

    select
        unnest(coalesce(
            list(documents.document_id),
            error('No document has the attribute "' || attribute || '". Write it as KEY=VALUE.')
        )) as document_id
    from documents, wanted
    where
        documents.key = wanted_key
        and (
            documents.value = wanted_value
            or list_contains(string_split_regex(wanted_value, '\s*,\s*'), documents.value)
        )
