-- One row per ordered pair of words that pass the filter: how often the context stands at most
-- size tokens from the target. Columns: target, target_pos, context, pos, frequency.
create or replace macro window_frequencies(
    size := 5, lemmas := 'restored', contexts := 'content'
) as table
    with
    -- Each of two tokens is the other's context, so a word next to itself counts twice.
    ordered as (
        select
            if(is_mirrored, word2, word1) as target_id,
            if(is_mirrored, word1, word2) as context_id,
            if(word1 = word2, 2 * frequency, frequency) as frequency
        from word_windows(size := size, lemmas := lemmas, contexts := contexts),
            (values (false), (true)) as sides (is_mirrored)
        where word1 != word2 or not is_mirrored
    )

    select
        targets.lemma as target,
        targets.pos as target_pos,
        context_words.lemma as context,
        context_words.pos,
        ordered.frequency
    from ordered
    inner join stored_words as targets on ordered.target_id = targets.word_id
    inner join stored_words as context_words on ordered.context_id = context_words.word_id
