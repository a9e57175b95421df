-- One row per attribute that a comment or a tag gives the next sentence or its document.
-- The key '' marks the start of a document, and '/' its end.
with
placed as (
    select
        lines.row_id,
        lines.kind,
        nfc_normalize(lines.remark) as remark,
        read_sentences.start,
        read_sentences.source_id
    from lines
    asof inner join segments on lines.row_id >= segments.first_row
    asof inner join read_sentences
        on segments.source_id = read_sentences.source_id and lines.row_id <= read_sentences.last_row
    where lines.kind in ('comment', 'markup')
),

comments as (
    select
        * exclude (remark),
        -- UD 1 writes "# sent_id s1" without the equals sign.
        regexp_extract(
            remark, '^#\s*(sent_id\s|[^=]*)=?\s*(.*)', ['key', 'value']
        ) as pair
    from placed
    where kind = 'comment'
),

tags as (
    select
        * exclude (remark),
        regexp_extract(remark, '^<(/?\w+)', 1) as element,
        list_transform(
            regexp_extract_all(remark, '[\w:.-]+\s*=\s*("[^"]*"|''[^'']*'')'),
            lambda found: regexp_extract(found, '^([^=\s]+)\s*=\s*.(.*).$', ['key', 'value'])
        ) as pairs
    from placed
    where kind = 'markup'
),

attributes as (
    select row_id, start, source_id, trim(pair.key) as key, pair.value
    from comments
    union all
    select row_id, start, source_id, 'newdoc ' || pair.key as key, unescaped(pair.value) as value
    from tags, unnest(pairs) as unnested (pair)
    where element in ('text', 'doc')
    union all
    select row_id, start, source_id, 'sent_id' as key, unescaped(pair.value) as value
    from tags, unnest(pairs) as unnested (pair)
    where element in ('s', 'sentence') and pair.key in ('id', 'xml:id', 'n')
    union all
    select row_id, start, source_id, if(starts_with(element, '/'), 'enddoc', 'newdoc'), ''
    from tags
    where element in ('text', 'doc', '/text', '/doc')
)

select * from attributes
