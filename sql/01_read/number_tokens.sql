-- Numbers the tokens of a dialect that has no id column. A sentence ends at a structural tag, and
-- in a file without <s> at a blank line or, failing those too, after final punctuation.
create or replace temp table lines as
with
breaks as (
    select
        *,
        coalesce(
            regexp_matches(remark, '^</?(s|sentence|p|text|doc)[\s>/]')
            or starts_with(remark, '# sent_id')
            or ($boundary != 'markup' and kind = 'blank')
            or (
                $boundary = 'punctuation'
                and lag(split_part(annotation, chr(9), 4)) over () = '$.'
            ),
            false
        ) as is_break
    from lines
),

grouped as (
    select
        *,
        count(*) filter (where is_break) over (order by row_id) as stretch
    from breaks
)

select
    * exclude (is_break, stretch, token_id),
    case
        when kind = 'token'
            then row_number() over (partition by stretch, kind order by row_id)
    end::integer as token_id
from grouped
order by row_id
