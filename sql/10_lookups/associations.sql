-- One row per word asked for, link, direction and partner, with every association measure. In a
-- part of the corpus, all totals are that part's. The two-by-two table is taken within the link.
create or replace macro associations(word_ids, source, attribute) as table
with
part as materialized (
    select word1, link, word2 from word_triples
    where
        (source is not null or attribute is not null)
        and sentence_id in (select * from chosen_sentences(source, attribute))
),

-- Each of the next three is stored for the whole corpus, and counted afresh for a part.
counts as not materialized (
    select * from stored_triple_counts
    where source is null and attribute is null
    union all
    select *, 1 from part
),

slot_totals as not materialized (
    select * from stored_slot_totals
    where source is null and attribute is null
    union all
    select word1, link, 1, 1 from part
    union all
    select word2, link, 2, 1 from part
),

link_totals as (
    select link, frequency from stored_link_totals
    where source is null and attribute is null
    union all
    select link, count(*) from part
    group by link
),

pairs as materialized (
    select word1 as word_id, link, 1 as slot, word2 as partner_id, sum(frequency) as frequency
    from counts
    where word1 in (select unnest(word_ids))
    group by all
    union all
    select word2, link, 2, word1, sum(frequency)
    from counts
    where word2 in (select unnest(word_ids))
    group by all
),

totals as materialized (
    select word_id, link, slot, sum(frequency)::double as frequency from slot_totals
    where
        word_id in (select partner_id from pairs union select word_id from pairs)
        and link in (select link from pairs)
    group by all
),

word_totals as materialized (
    select word_id, unnest([1, 2]) as slot, unnest([as_w1, as_w2]) as frequency
    from stored_word_totals
    where source is null and attribute is null and word_id in (select word_id from totals)
    union all
    select word_id, slot, sum(frequency) from slot_totals
    where source is not null or attribute is not null
    group by all
),

margins as (
    select
        pairs.word_id,
        pairs.link,
        pairs.slot,
        pairs.partner_id,
        pairs.frequency::bigint as frequency,
        own.frequency as r,
        other.frequency as c,
        link_totals.frequency::double as n,
        own.frequency * other.frequency / link_totals.frequency as e,
        expected_frequency(
            own_word.frequency, link_totals.frequency, other_word.frequency,
            (select sum(every.frequency) from link_totals as every)
        ) as expected
    from pairs
    inner join link_totals on pairs.link = link_totals.link
    inner join totals as own
        on pairs.word_id = own.word_id and pairs.link = own.link and pairs.slot = own.slot
    inner join totals as other
        on pairs.partner_id = other.word_id and pairs.link = other.link and 3 - pairs.slot = other.slot
    inner join word_totals as own_word
        on pairs.word_id = own_word.word_id and pairs.slot = own_word.slot
    inner join word_totals as other_word
        on pairs.partner_id = other_word.word_id and 3 - pairs.slot = other_word.slot
)

select
    word_id,
    link,
    slot,
    partner_id,
    frequency,
    r::bigint as link_frequency,
    local_mi(frequency, expected) as lmi,
    14 + log2(2 * frequency / (r + c)) as log_dice,
    log2(frequency / e) as pmi,
    sign(frequency - e) * 2 * (
        likelihood_term(frequency, e)
        + likelihood_term(r - frequency, r - e)
        + likelihood_term(c - frequency, c - e)
        + likelihood_term(n - r - c + frequency, n - r - c + e)
    ) as log_likelihood,
    (frequency - e) / sqrt(frequency) as t_score
from margins
