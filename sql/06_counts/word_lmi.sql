-- One row per distinct triple, with word ids, its expected frequency and its LMI.
select * from with_lmi('stored_triple_counts')
