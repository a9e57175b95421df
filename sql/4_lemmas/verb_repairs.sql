-- One row per verb form whose lemma is no German verb, with the verb that it belongs to.
-- A lemma that is a verb is never changed: the parser saw the sentence, and these rules do not.
with
forms as (
    select
        lower(form) as form,
        lemma,
        sum(frequency) as frequency
    from stored_types
    where pos in ('VERB', 'AUX')
    group by all
),

sound as (
    select lemma
    from (select distinct lemma from forms)
    where is_verb(lemma) and lemma not in (select form from auxiliary_forms)
),

doubtful as (
    select * from forms
    anti join sound using (lemma)
),

-- What the parser makes of the same form elsewhere in the corpus.
usual as (
    select
        form,
        first(lemma order by frequency desc, lemma) as lemma
    from forms
    semi join sound using (lemma)
    semi join doubtful using (form)
    group by form
)

select
    doubtful.form,
    doubtful.lemma,
    coalesce(
        by_lemma.auxiliary, -- wurde: werden
        by_form.auxiliary,
        usual.lemma,
        infinitive_of(doubtful.form, doubtful.lemma) -- aufzutragen, aufgegessen, lässt
    ) as repaired,
    -- Only a listed form may become an auxiliary, or the word's part of speech would be wrong.
    coalesce(by_lemma.auxiliary, by_form.auxiliary) is not null
    or repaired not in (select auxiliary from auxiliary_forms) as is_safe
from doubtful
left join usual on doubtful.form = usual.form
left join auxiliary_forms as by_form on doubtful.form = by_form.form
left join auxiliary_forms as by_lemma on doubtful.lemma = by_lemma.form
