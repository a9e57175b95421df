-- With --no-repair, the three lists of repairs are empty.
create temp table verb_repairs (form varchar, lemma varchar, repaired varchar, is_safe boolean);
create temp table noun_repairs (lemma varchar, repaired varchar);
create temp table spelling_repairs (lemma varchar, pos varchar, repaired varchar);
