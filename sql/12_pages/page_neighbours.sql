-- The neighbours of some words.
select * from word_neighbours($ids::integer[], $most)
order by word_id, rank
