-- A shard's sentences, each with the types of its tokens in order.
with
listed as (
    select
        sentence_id,
        in_token_order(token_id, type_id) as type_ids
    from nodes
    group by sentence_id
),

named as (
    select
        start,
        arg_max(value, row_id) filter (where key = 'sent_id') as sent_id,
        arg_max(value, row_id) filter (where key = 'text') as text
    from remarks
    where key in ('sent_id', 'text') and value != ''
    group by start
)

select
    sentence_id,
    sound_sentences.source_id,
    named.sent_id,
    named.text,
    listed.type_ids
from sound_sentences
inner join listed using (sentence_id)
left join named using (start)
order by sentence_id
