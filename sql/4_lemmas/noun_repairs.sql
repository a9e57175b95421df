-- One row per noun lemma that is in lower case or still inflected, with the noun that it belongs to.
with
nouns as (
    select
        lemma,
        sum(frequency) as frequency,
        upper(left(lemma, 1)) || lemma[2:] as capitalised,
        bool_or(left(form, 1) != left(lemma, 1)) as is_written_otherwise
    from stored_types
    where pos = 'NOUN'
    group by lemma
),

-- kuchen: Kuchen, where the text, the corpus or the dictionary has the capital. "km" stays.
lower_case as (
    select
        lemma,
        capitalised
    from nouns
    where
        capitalised != lemma
        and regexp_matches(lemma, '^\p{Ll}{3}')
        and (
            is_written_otherwise
            or capitalised in (select known.lemma from nouns as known)
            or dictionary_lemma(capitalised) = capitalised
        )
),

cased as (
    select
        nouns.lemma,
        nouns.frequency,
        coalesce(lower_case.capitalised, nouns.lemma) as noun
    from nouns
    left join lower_case using (lemma)
),

totals as (
    select
        noun,
        sum(frequency) as frequency
    from cased
    group by noun
),

-- Strande: Strand, where the dictionary says so and the corpus has the base far more often.
inflected as (
    select
        totals.noun,
        base.noun as base
    from totals
    inner join totals as base on base_noun(totals.noun) = base.noun
    where base.frequency >= 2 * totals.frequency
)

select
    cased.lemma,
    coalesce(inflected.base, cased.noun) as repaired
from cased
left join inflected using (noun)
where repaired != cased.lemma
