-- Gives the types of all shards their ids in the database, and notes each shard's own.
create temp table new_types as
select
    *,
    (select count(*) from stored_types) + row_number() over () as type_id
from (
    select
        description,
        sum(frequency) as frequency
    from read_parquet($types, hive_partitioning = false)
    group by description
    having sum(frequency) > 0
);

insert into stored_types
select
    type_id,
    field[1],
    field[2],
    field[3],
    field[4],
    nullif(field[5], ''),
    nullif(field[6], ''),
    nullif(field[7], ''),
    frequency
from (select *, string_split(description, chr(9)) as field from new_types);

create temp table type_maps as
select
    shard_types.shard,
    shard_types.type_id as local_id,
    coalesce(new_types.type_id, 0)::integer as type_id
from read_parquet($types, hive_partitioning = false) as shard_types
left join new_types using (description)
order by shard_types.shard;

drop table new_types;
