-- One row per type, with its lemma after the repairs of verbs and nouns.
with
repairs as (
    select * from verb_repairs
    union all
    select * from noun_repairs
)

select
    type_id,
    stored_types.lemma as given,
    coalesce(repairs.repaired, stored_types.lemma) as lemma,
    stored_types.pos,
    stored_types.particle,
    stored_types.frequency
from stored_types
left join repairs using (type_id)
