-- One row per target and context: how often they stand within each of up to five sizes, from one
-- pass over the corpus. Both words come with and without their separated particle. All full verbs
-- that were not asked for are the target 0: only their totals matter.
create or replace macro verb_contexts(verbs, sizes) as table
    with
    asked as materialized (
        select word_id from stored_words
        where pos = 'VERB' and lemma in (select unnest(verbs))
    ),

    -- The types that stand for the same two words share one number.
    readings as materialized (
        select
            min(type_id) as reading,
            word_id,
            original_id,
            pos,
            case
                when word_id in (from asked) or original_id in (from asked) then min(type_id)
                when pos = 'VERB' then 0
            end as as_target
        from stored_type_words
        where pos != 'PUNCT'
        group by word_id, original_id, pos
    ),

    types as (
        select
            list(readings.reading order by type_id) as as_context,
            list(readings.as_target order by type_id) as as_target
        from stored_type_words
        left join readings using (word_id, original_id)
    ),

    lines as (
        select
            list_transform(type_ids, lambda type_id: as_context[type_id]) as words,
            list_transform(type_ids, lambda type_id: as_target[type_id]) as targets
        from stored_sentences, types
    ),

    places as (
        select
            words,
            unnest(targets) as target,
            unnest(range(1, len(words) + 1))::integer as place
        from lines
    ),

    spans as (
        select
            *,
            least(list_max(sizes), place - 1) as leftward,
            least(list_max(sizes), len(words) - place) as rightward
        from places
        where target is not null
    ),

    windows as (
        select
            target,
            unnest(words[place - leftward:place + rightward]) as context,
            abs(unnest(range(-leftward, rightward + 1))) as distance
        from spans
    ),

    counted as (
        select
            (target::bigint << 32) + context as pair,
            sum((distance <= sizes[1])::integer)::bigint as within1,
            sum((distance <= sizes[2])::integer)::bigint as within2,
            sum((distance <= sizes[3])::integer)::bigint as within3,
            sum((distance <= sizes[4])::integer)::bigint as within4,
            sum((distance <= sizes[5])::integer)::bigint as within5
        from windows
        where distance > 0 and context is not null
        group by pair
    )

    select
        coalesce(targets.word_id, 0) as restored_target,
        coalesce(targets.original_id, 0) as original_target,
        contexts.word_id as restored_context,
        contexts.original_id as original_context,
        contexts.pos,
        counted.* exclude (pair)
    from counted
    left join readings as targets on counted.pair >> 32 = targets.reading
    inner join readings as contexts on counted.pair & 4294967295 = contexts.reading
