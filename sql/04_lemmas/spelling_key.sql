-- What the old and the new spelling of a word share: Fluß and Fluss. Before a final e the reform
-- changed nothing, so there ß and ss are different words: Maße and Masse.
create or replace macro spelling_key(word) as
case
    when contains(word, 'ß')
        then replace(replace(regexp_replace(word, 'ß(e[nrs]?)$', 'ẞ\1'), 'ß', 'ss'), 'ẞ', 'ß')
    else word
end
