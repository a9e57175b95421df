-- One row per context of a full verb. Columns: context, pos, frequency, expected, lmi.
create or replace macro window_lmi(
    verb, size := 5, lemmas := 'restored', contexts := 'content'
) as table
select
    stored_words.lemma as context,
    stored_words.pos,
    windows.frequency,
    windows.expected,
    windows.lmi
from
    verb_windows([nfc_normalize(verb)], [window_size(size)], [lemmas], [contexts]) as windows
inner join stored_words on windows.context_id = stored_words.word_id
