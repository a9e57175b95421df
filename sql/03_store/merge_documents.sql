-- Numbers the documents of all shards, and notes the sentence at which each starts or ends.
create temp table document_marks as
with
marks as (
    select
        source_id,
        opens,
        attributes,
        sentence_id + ($offsets::integer[])[shard + 1] as sentence_id
    from read_parquet($documents, hive_partitioning = false) as shard_marks
    qualify
        row_number() over (
            partition by source_id, shard_marks.sentence_id + ($offsets::integer[])[shard + 1]
            order by shard desc, start desc
        ) = 1
)

select
    * exclude (opens),
    case
        when opens
            then
                (select coalesce(max(document_id), 0) from stored_sentences)
                + count(*) filter (where opens) over (order by sentence_id, source_id)
    end::integer as document_id
from marks;

insert into documents
select
    document_id,
    source_id,
    unnest(attributes, recursive := true)
from document_marks
where document_id is not null
order by document_id;
