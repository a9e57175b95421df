-- The windows of a study's verbs at the paper's five sizes.
select * from verb_contexts($verbs::varchar[], $sizes::integer[])
