-- One row per type, with its lemma after the repairs of verbs and nouns.
select
    stored_types.type_id,
    stored_types.lemma as given,
    coalesce(verb_repairs.repaired, noun_repairs.repaired, stored_types.lemma) as lemma,
    stored_types.pos,
    stored_types.particle,
    stored_types.frequency
from stored_types
left join (select * from verb_repairs where is_safe) as verb_repairs
    on
        if(stored_types.pos in ('VERB', 'AUX'), lower(stored_types.form), null) = verb_repairs.form
        and stored_types.lemma = verb_repairs.lemma
left join noun_repairs
    on if(stored_types.pos = 'NOUN', stored_types.lemma, null) = noun_repairs.lemma
