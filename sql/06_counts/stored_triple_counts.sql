-- One row per distinct triple, with word ids. Query triple_frequencies instead.
select
    word1,
    link,
    word2,
    count(*) as frequency
from word_triples
group by all
