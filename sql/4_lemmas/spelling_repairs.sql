-- One row per lemma that the corpus also has in another spelling, with the spelling to keep: the
-- one that the word's inflection shows (Flüsse, Füße), else the more frequent. Names are left alone.
with
spellings as (
    select
        lemma,
        pos,
        spelling_key(lemma) as shared,
        sum(frequency) as frequency
    from mended_types
    where pos != 'PROPN' and (contains(lemma, 'ß') or contains(lemma, 'ss'))
    group by lemma, pos
    qualify count(*) over (partition by shared, pos) > 1
)

select
    lemma,
    pos,
    first_value(lemma) over (
        partition by shared, pos order by spelling_evidence(lemma) desc, frequency desc, lemma
    ) as repaired
from spellings
