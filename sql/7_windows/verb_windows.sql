-- One row per verb asked for, setting and context, with word ids. One pass over the corpus serves
-- up to five sizes, and any lists of lemma settings and filters.
-- E = f(target) * f(context) / N, summed over the table of every full verb by context.
create or replace macro verb_windows(verbs, sizes, lemma_settings, filters) as table
with
asked as materialized (
    select word_id from stored_words
    where pos = 'VERB' and lemma in (select unnest(verbs))
),

-- A token as one number: its two words, and in the last two bits whether it is asked for and
-- whether it is a full verb. Punctuation is NULL.
types as (
    select
        list(
            case
                when pos != 'PUNCT'
                    then
                        (word_id::bigint << 32) + (original_id::bigint << 2) + (pos = 'VERB')::integer
                        + 2 * (word_id in (from asked) or original_id in (from asked))::integer
            end
            order by type_id
        ) as packed
    from stored_type_words
),

lines as (
    select list_transform(type_ids, lambda type_id: packed[type_id]) as words
    from stored_sentences, types
),

places as (
    select
        words,
        unnest(list_filter(range(1, len(words) + 1), lambda place: words[place] & 1 = 1)) as place
    from lines
),

windows as (
    select
        if(words[place] & 2 = 2, words[place], 0) as target,
        greatest(place - list_max(sizes), 1) as start,
        unnest(words[start:place + list_max(sizes)]) as context,
        unnest(range(start - place, least(len(words) - place, list_max(sizes)) + 1)) as shift
    from places
),

-- The verbs that nobody asked for are one target, 0: only their totals matter.
counted as materialized (
    select
        target,
        context,
        count(if(abs(shift) <= sizes[1], 1, null)) as within1,
        count(if(abs(shift) <= sizes[2], 1, null)) as within2,
        count(if(abs(shift) <= sizes[3], 1, null)) as within3,
        count(if(abs(shift) <= sizes[4], 1, null)) as within4,
        count(if(abs(shift) <= sizes[5], 1, null)) as within5
    from windows
    where shift != 0 and context is not null
    group by target, context
),

by_word as (
    select
        settings.lemmas,
        window_word(settings.lemmas, target >> 32, (target & 4294967295) >> 2)::integer as target_id,
        window_word(settings.lemmas, context >> 32, (context & 4294967295) >> 2)::integer as context_id,
        sum(columns('within\d'))::bigint
    from counted, unnest(lemma_settings) as settings (lemmas)
    group by all
),

filtered as materialized (
    select
        by_word.*,
        settings.contexts
    from by_word
    inner join stored_words on by_word.context_id = stored_words.word_id
    cross join unnest(filters) as settings (contexts)
    where passes_filter(settings.contexts, stored_words.pos)
),

context_totals as (
    select lemmas, contexts, context_id, list_value(sum(within1), sum(within2), sum(within3), sum(within4), sum(within5))::double[] as frequencies
    from filtered
    group by all
),

target_totals as (
    select lemmas, contexts, target_id, list_value(sum(within1), sum(within2), sum(within3), sum(within4), sum(within5))::double[] as frequencies,
    from filtered
    group by all
),

totals as (
    select lemmas, contexts, list_value(sum(within1), sum(within2), sum(within3), sum(within4), sum(within5))::double[] as frequencies
    from filtered
    group by all
),

cells as (
    select
        lemmas,
        contexts,
        target_id,
        context_id,
        unnest(sizes) as size,
        unnest([within1, within2, within3, within4, within5]) as frequency,
        unnest(target_totals.frequencies) * unnest(context_totals.frequencies) / unnest(totals.frequencies) as expected
    from filtered
    inner join context_totals using (lemmas, contexts, context_id)
    inner join target_totals using (lemmas, contexts, target_id)
    inner join totals using (lemmas, contexts)
    where target_id in (from asked)
)

select
    *,
    local_mi(frequency, expected) as lmi
from cells
where frequency > 0
