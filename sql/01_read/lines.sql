-- One row per line of the shard. The dialect gives the column of each field, or 0 for none.
-- Lines are read whole, because a reader of several columns drops the blank ones.
with
split as (
    select
        (row_number() over ())::integer as row_id,
        line,
        case
            when $spaced then regexp_split_to_array(trim(line), ' +')
            else string_split(line, chr(9))
        end as fields
    from read_csv(
        $path, columns = { 'line': 'varchar' }, header = false, auto_detect = false,
        delim = chr(0), quote = '', escape = '', new_line = '\n', compression = 'none',
        hive_partitioning = false, max_line_size = 2097152, buffer_size = 4194304
    )
),

numbered as (
    select
        *,
        -- SdeWaC writes 12_3 for the third token of its twelfth sentence.
        whole_number(id, split_part(trim(id), '_', -1)) as token_id,
        whole_number(head, trim(head)) as head_id
    from (select *, fields[$id] as id, fields[$head] as head from split)
),

sorted as (
    select
        *,
        case
            when token_id is not null then 'token'::line_kind
            when line is null or regexp_full_match(line, '\s*') then 'blank'
            when regexp_full_match(line, '\s*<[/?!]?[A-Za-z-][^\t]*>\s*') then 'markup'
            when $id > 0 and starts_with(ltrim(line), '#') then 'comment'
            when $id = 0 and starts_with(line, '# ') and len(fields) = 1 then 'comment'
            when $id = 0 then 'token'
            when regexp_full_match(id, '\s*\d+[-.]\d+\s*') then 'range'
            else 'malformed'
        end::line_kind as kind
    from numbered
)

select
    row_id,
    kind,
    token_id,
    case
        when head_id = -1 then if(filled(trim(fields[$label])) is null, null, -1)
        -- spaCy 2 makes a root its own head.
        when head_id = token_id then if(lower(trim(fields[$label])) = 'root', 0, head_id)
        else head_id
    end as head_id,
    fields[$label] as label,
    concat(
        fields[$form], chr(9), fields[$lemma], chr(9), fields[$upos], chr(9),
        fields[$tag], chr(9), fields[$features]
    ) as annotation,
    case when kind != 'token' then trim(line, ' ' || chr(9)) end as remark,
    case
        when kind != 'token' then null
        when
            len(fields) != $width
            and (
                len(fields) < $width
                or not ($open_ended or trim(array_to_string(fields[$width + 1:], '')) = '')
            )
            then format('expected {} columns, found {}', $width, len(fields))
        when head_id is not null then null
        when filled(trim(head)) is not null then format('the head "{}" is no number', head)
    end as fault
from sorted
