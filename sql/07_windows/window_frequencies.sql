-- One row per ordered pair of words that pass the filter: how often the context stands at most
-- size tokens from the target. Columns: target, target_pos, context, pos, frequency.
create or replace macro window_frequencies(
    size := 5, lemmas := 'restored', contexts := 'content'
) as table
    with
    -- Each of two tokens is the other's context, so a word next to itself counts twice.
    ordered as (
        select
            case when is_mirrored then word2 else word1 end as target_id,
            case when is_mirrored then word1 else word2 end as context_id,
            case when word1 = word2 then 2 * frequency else frequency end as frequency
        from word_windows(size := size, lemmas := lemmas, contexts := contexts),
            (values (false), (true)) as sides (is_mirrored)
        where word1 != word2 or not is_mirrored
    ),

    -- Word ids count from 1 without gaps, so a list look-up spares two large joins.
    words as (
        select
            list(lemma order by word_id) as lemma_of,
            list(stored_words.pos order by word_id) as pos_of
        from stored_words
    )

    select
        lemma_of[target_id] as target,
        pos_of[target_id] as target_pos,
        lemma_of[context_id] as context,
        pos_of[context_id] as pos,
        ordered.frequency
    from ordered, words
