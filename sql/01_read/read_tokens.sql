-- One row per token. Ids count 1, 2, 3, so the token's running number (node) minus its id is the
-- same throughout a sentence (start), and its head is the node start + head_id.
with
tokens as (
    select
        *,
        (row_number() over ())::integer as node
    from lines
    where kind = 'token'
)

select
    tokens.node,
    tokens.node - tokens.token_id as start,
    tokens.row_id,
    tokens.token_id,
    annotations.type_id,
    tokens.label,
    case
        when tokens.head_id = -1 and filled(trim(tokens.label)) is null then null
        -- spaCy 2 makes a root its own head.
        when tokens.head_id = tokens.token_id and lower(trim(tokens.label)) = 'root' then 0
        else tokens.head_id
    end as head_id
from tokens
inner join annotations on tokens.annotation = annotations.annotation
