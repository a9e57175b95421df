-- A shard's tokens.
select
    sentence_id,
    token_id,
    type_id,
    head_id,
    label
from nodes
