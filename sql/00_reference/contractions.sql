-- One row per preposition that is fused with an article: "vom" counts as "von".
select
    preposition,
    unnest(string_split(forms, ' ')) as form
from (
    values
    ('an', 'am ans an''s'),
    ('auf', 'aufs aufm aufn auf''s'),
    ('aus', 'ausm'),
    ('bei', 'beim'),
    ('durch', 'durchs'),
    ('für', 'fürs fürn'),
    ('gegen', 'gegens'),
    ('hinter', 'hinterm hintern hinters'),
    ('in', 'im ins in''s'),
    ('mit', 'mitm'),
    ('nach', 'nachm'),
    ('über', 'überm übern übers'),
    ('um', 'ums'),
    ('unter', 'unterm untern unters'),
    ('von', 'vom'),
    ('vor', 'vorm vors'),
    ('zu', 'zum zur')
) as fused (preposition, forms)
