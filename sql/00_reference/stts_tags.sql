-- One row per STTS tag, with its Universal Dependencies part of speech.
-- Verb tags go by their first two letters instead: see shard_types.
select
    pos,
    unnest(string_split(tags, ' ')) as tag
from (
    values
    ('NOUN', 'NN'),
    ('PROPN', 'NE NNE'),
    ('ADJ', 'ADJA ADJD'),
    ('ADV', 'ADV PAV PROAV PROP PWAV'),
    ('ADP', 'APPO APPR APPRART APPR_ART APZR PTKVZ'),
    ('DET', 'ART PDAT PIAT PIDAT PPOSAT PRELAT PWAT'),
    ('PRON', 'PDS PIS PPER PPOSS PRELS PRF PWS'),
    ('NUM', 'CARD'),
    ('CCONJ', 'KOKOM KON'),
    ('SCONJ', 'KOUI KOUS'),
    ('PART', 'PTKA PTKANT PTKNEG PTKZU'),
    ('INTJ', 'ITJ'),
    ('PUNCT', '$, $. $( $LRB $['),
    ('X', 'FM TRUNC XY')
) as tagset (pos, tags)
