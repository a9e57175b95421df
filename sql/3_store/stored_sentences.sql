-- One row per sentence, as numbers. Query sentences instead.
--   text: The file's "# text" line, where it has one
--   type_ids: The type of each token, in order
create table stored_sentences (
    sentence_id integer,
    source_id integer,
    document_id integer,
    sent_id varchar,
    text varchar,
    type_ids integer[]
)
