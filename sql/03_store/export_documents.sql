-- One row per place where a document starts or ends, with the sentence that follows it. A document
-- starts at <text>, <doc>, "# newdoc", DWDS's "# DDC:meta." or KorAP's "# text_id". Its attributes
-- are those of the tag, or the comments that stand with the mark.
with
marks as (
    select
        start,
        source_id,
        -- Of several documents before one sentence, the earlier ones are empty.
        case
            when count(distinct row_id) filter (where key in ('newdoc', 'newdoc id')) > 1
                then max(row_id) filter (where key in ('newdoc', 'newdoc id'))
            else 0
        end as from_row,
        arg_max(key, row_id) != 'enddoc' as opens
    from remarks
    where regexp_matches(key, '^(newdoc|enddoc$|DDC:meta\.|text_id$)')
    group by all
),

attributes as (
    select
        start,
        list(
            { 'key': regexp_replace(key, '^(newdoc |meta::|DDC:meta\.)', ''), 'value': value }
            order by row_id, key
        ) as attributes
    from remarks
    inner join marks using (start)
    where
        row_id >= from_row
        and value != ''
        and not regexp_matches(
            key, '^(text$|text_en|sent_id|newpar|global\.|DDC:(tokid|BREAK)|.*_offsets$)'
        )
    group by start
)

select
    $shard::integer as shard,
    marks.source_id,
    marks.opens,
    attributes.attributes,
    coalesce(sound_sentences.sentence_id, 0) + 1 as sentence_id,
    marks.start
from marks
left join attributes on marks.start = attributes.start
asof left join sound_sentences on marks.start > sound_sentences.start
