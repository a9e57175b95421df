-- The first line that breaks the shard's division into sentences. No option can skip it.
with
neighbours as (
    select
        row_id,
        token_id,
        lag(token_id, 1, 0) over () as previous_id,
        lag(kind) over () as previous_kind,
        kind
    from lines
    where kind = 'token' or (kind = 'blank' and $id > 0)
),

faults as (
    select
        row_id,
        format('expected a token number at the start of "{}"', left(remark, 40)) as cause
    from lines
    where kind = 'malformed'
    union all
    select
        row_id,
        case
            when
                previous_kind = 'token'
                then format('token {} follows token {}', token_id, previous_id)
            else format('a sentence starts with token {}, not with 1', token_id)
        end as cause
    from neighbours
    where token_id != 1 and token_id is distinct from previous_id + 1 and kind = 'token'
    union all
    select
        row_id,
        'tokens must count from 1' as cause
    from lines
    where token_id < 1
)

select
    segments.source_id,
    faults.row_id - segments.first_row + segments.first_line as line,
    faults.cause
from faults
asof inner join segments on faults.row_id >= segments.first_row
order by faults.row_id, faults.cause
limit 1
