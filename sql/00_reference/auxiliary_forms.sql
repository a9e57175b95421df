-- One row per form of sein, haben, werden and the six modals, old spellings included.
-- A verb with such a form or lemma is AUX, whatever the tagger says. "wart" is left out: it is
-- also the imperative of warten.
select
    auxiliary,
    unnest(string_split(auxiliary || ' ' || forms, ' ')) as form
from (
    values
    ('sein', 'bin bist ist sind seid sei seist seiest seien seiet war warst waren'),
    ('haben', 'hab habe hast hat habt habest habet hatte hattest hatten hattet gehabt'),
    ('werden', 'werd werde wirst wird werdet werdest wurde wurdest wurden wurdet ward'),
    ('dürfen', 'darf darfst dürft dürfe dürfest durfte durftest durften durftet gedurft'),
    ('können', 'kann kannst könnt könne könnest konnte konntest konnten konntet gekonnt'),
    ('mögen', 'mag magst mögt möge mögest möget mochte mochtest mochten mochtet gemocht'),
    ('müssen', 'muss musst müsst müsse müssest musste musstest mussten musstet gemusst'),
    ('sollen', 'soll sollst sollt solle sollest sollte solltest sollten solltet gesollt'),
    ('wollen', 'will willst wollt wolle wollest wollte wolltest wollten wolltet gewollt')
) as paradigms (auxiliary, forms)
union all
select
    auxiliary,
    unnest(string_split(forms, ' ')) as form
from (
    values
    ('sein', 'wär wäre wärst wärest wären wärt wäret gewesen'),
    ('haben', 'hätt hätte hättest hätten hättet'),
    ('werden', 'würde würdest würden würdet worden geworden'),
    ('dürfen', 'dürfte dürftest dürften dürftet'),
    ('können', 'könnte könntest könnten könntet'),
    ('mögen', 'möcht möchte möchtest möchten möchtet'),
    ('müssen', 'müsste müsstest müssten müsstet muß mußt müßt mußte mußtest mußten mußtet'),
    ('müssen', 'müßte müßtest müßten müßtet gemußt')
) as paradigms (auxiliary, forms)
