-- One row per input file, with what is needed to recognise it again.
--   path: Absolute path at the time of loading
--   format: The dialect that the file was read as
--   scheme: tiger, ud or hamburg; NULL without a parse
--   sentences: Sentences loaded
--   tokens: Tokens loaded
--   without_lemma: Tokens for which the file gives no lemma
--   without_tag: Tokens without a known part-of-speech tag
--   unknown_labels: Tokens whose dependency label is not in the scheme
--   stamp: The file's size and modification time
--   digest: XXH3-128 of the file's text
create table stored_sources (
    source_id integer,
    path varchar,
    format varchar,
    scheme varchar,
    sentences bigint,
    tokens bigint,
    without_lemma bigint,
    without_tag bigint,
    unknown_labels bigint,
    stamp varchar,
    digest varchar
)
