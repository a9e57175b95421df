-- One row per full verb, with its voice and the verb whose subject it has.
with
forms as (
    select
        node,
        shard_types.verb_form,
        coalesce(conjuncts.subject_from, node) as subject_from,
        conjuncts.later_auxiliary,
        case
            when shard_types.verb_form = 'finite' then node
            else coalesce(conjuncts.auxiliary_from, node)
        end as auxiliary_from
    from nodes
    inner join shard_types using (type_id)
    left join conjuncts using (node)
    where nodes.class = 'verb'
),

with_object as (
    select head from arcs
    where relation = 'object'
),

-- A participle needs werden, sein or haben. With a modal at most, it shares a later conjunct's.
completed as (
    select
        forms.* replace (
            case
                when forms.verb_form != 'participle' or has_werden or has_sein or has_haben
                    then forms.auxiliary_from
                else coalesce(forms.later_auxiliary, forms.auxiliary_from)
            end as auxiliary_from
        )
    from forms
    left join function_words on forms.auxiliary_from = function_words.node
)

select
    completed.node,
    completed.subject_from,
    completed.verb_form = 'participle'
    and auxiliaries.has_auxiliary is not true as is_bare_participle,
    case
        -- ist gebacken worden; wird gebacken; but not "wird gebacken haben", "wird gekommen sein"
        when
            completed.verb_form = 'participle'
            and (
                auxiliaries.has_inner_werden
                or (auxiliaries.has_werden and not (auxiliaries.has_haben or auxiliaries.has_sein))
            )
            then 'passive'
        -- ist aufzutragen; ist zu backen; but not "das Ziel ist, Brot zu backen"
        when
            auxiliaries.has_sein
            and (
                completed.verb_form = 'zu-infinitive'
                or (completed.verb_form = 'infinitive' and own.has_zu)
            )
            then if(completed.node in (from with_object), 'predicative', 'passive')
        -- ist geschlossen
        when
            completed.verb_form = 'participle'
            and auxiliaries.is_predicative
            and auxiliaries.has_sein
            then 'predicative'
        else 'active'
    end as voice
from completed
left join function_words as auxiliaries on completed.auxiliary_from = auxiliaries.node
left join function_words as own on completed.node = own.node
