-- One row per content word that has auxiliaries, a preposition or "zu", with what they say of it.
with
attached as (
    select
        content,
        node,
        is_predicative
    from content_words
    union all
    select
        head,
        node,
        relation = 'copula' as is_predicative
    from arcs
    where relation in ('auxiliary', 'copula', 'marker')
)

select
    attached.content as node,
    bool_or(nodes.class = 'zu') as has_zu,
    bool_or(nodes.class = 'auxiliary') as has_auxiliary,
    bool_or(attached.is_predicative) as is_predicative,
    bool_or(auxiliary is not distinct from 'sein') as has_sein,
    bool_or(auxiliary is not distinct from 'haben') as has_haben,
    bool_or(auxiliary is not distinct from 'werden') as has_werden,
    bool_or(auxiliary is not distinct from 'werden' and verb_form != 'finite') as has_inner_werden,
    -- Of several prepositions the nearest counts, but "als" wins: "als in Berlin" is a comparison.
    arg_min(
        shard_types.preposition,
        if(shard_types.preposition in ('als', 'wie'), 0, 2 * abs(attached.node - attached.content))
        + (attached.node > attached.content)::integer
    ) filter (where nodes.class = 'preposition') as preposition
from nodes
inner join attached using (node)
inner join shard_types using (type_id)
group by attached.content
