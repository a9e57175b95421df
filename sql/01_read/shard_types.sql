-- One row per annotation, cleaned, with its part of speech and what the grammar rules ask of it.
with
fields as (
    select
        type_id,
        written,
        normalised,
        string_split(normalised, chr(9)) as field
    from (
        select
            type_id,
            written,
            -- Text of ASCII and Latin-1 letters alone is in NFC already.
            if(regexp_matches(written, '[^\x00-\xff]'), nfc_normalize(written), written)
                as normalised
        from (
            select type_id, if($escaped, unescaped(annotation), annotation) as written
            from annotations
        )
    )
),

named as (
    select
        type_id,
        trim(if(written = normalised, field[2], split_part(written, chr(9), 2))) as source_lemma,
        trim(field[1]) as form,
        trim(field[2]) as given,
        upper(filled(trim(field[3]))) as upos,
        filled(trim(field[4])) as tag,
        filled(trim(field[5])) as features
    from fields
),

cleaned as (
    select
        * exclude (given),
        -- Some CoNLL-X files have their only tag in the column of the coarse one.
        coalesce(upper(tag), upos) as stts,
        lower(form) as lowered,
        case
            when given = form then given
            when
                given in ('', '_', '-', '--', '<unknown>', '<UNKNOWN>', '@card@', '@ord@')
                then form
            when not regexp_matches(given, '[|#%]') or regexp_matches(form, '[|#%]') then given
            -- fallen|fällen; TüBa-D/Z's ein#stellen and werden%passiv
            else coalesce(
                nullif(replace(regexp_replace(given, '[|%].*', ''), '#', ''), ''), form
            )
        end as lemma,
        given in ('', '_', '<unknown>', '<UNKNOWN>') and given != form as lacks_lemma
    from named
),

tagged as (
    select
        cleaned.*,
        case
            when stts_tags.pos is not null then stts_tags.pos
            when starts_with(stts, 'VV') then 'VERB'
            when left(stts, 2) in ('VA', 'VM') then 'AUX'
            when upos = 'CONJ' then 'CCONJ'
            when list_contains($universal_tags, upos) then upos
            when list_contains($universal_tags, stts) then stts
        end as tagged_pos
    from cleaned
    left join stts_tags on cleaned.stts = stts_tags.tag
),

resolved as (
    select
        tagged.*,
        case
            when tagged_pos in ('VERB', 'AUX') then coalesce(by_form.auxiliary, by_lemma.auxiliary)
        end as auxiliary_lemma,
        if(auxiliary_lemma is null, coalesce(tagged_pos, 'X'), 'AUX') as pos,
        coalesce(contractions.preposition, rtrim(lower(tagged.lemma), '''’')) as preposition
    from tagged
    left join auxiliary_forms as by_form on tagged.lowered = by_form.form
    left join auxiliary_forms as by_lemma on tagged.lemma = by_lemma.form
    left join contractions on tagged.lowered = contractions.form
)

select
    type_id,
    form,
    source_lemma,
    lemma,
    pos,
    tag,
    features,
    null::varchar as particle,
    lacks_lemma,
    tagged_pos is null as lacks_tag,
    auxiliary_lemma as auxiliary,
    case when lowered in ('als', 'wie') then lowered else preposition end as preposition,
    case
        when pos in ('NOUN', 'PROPN') then 'noun'
        when pos = 'ADJ' then 'adjective'
        when pos = 'VERB' then 'verb'
        when pos = 'AUX' then 'auxiliary'
        when lowered = 'zu' and pos = 'PART' then 'zu'
        when lowered in ('als', 'wie') then 'preposition'
        when pos = 'ADP' and coalesce(stts, '') not in ('APZR', 'PTKVZ') then 'preposition'
        when pos = 'SCONJ' then 'subordinator'
        when lowered in ('es', '''s', '’s') then 'es'
        when
            stts in ('PAV', 'PROAV', 'PROP')
            or (
                pos = 'ADV'
                and regexp_matches(lowered, '^(dar[aeiuü]|da(bei|für|gegen|mit|nach|vo|zu))')
            )
            then 'pronominal adverb'
        when pos = 'DET' then 'determiner'
        else 'other'
    end::word_class as class,
    -- "es regnet" has a subject; "schämt sich" and "liebt es zu backen" have an object.
    case
        when class = 'es' then if(has_case(features, 'acc'), 'object', 'subject')
        when pos = 'PRON' and may_have_case(features, 'acc') then 'object'
    end::neutral_relation as as_expletive,
    case
        when pos not in ('VERB', 'AUX') then null
        when ends_with(stts, 'PP') then 'participle'
        when ends_with(stts, 'IZU') then 'zu-infinitive'
        when ends_with(stts, 'INF') then 'infinitive'
        when ends_with(stts, 'FIN') or ends_with(stts, 'IMP') then 'finite'
        when contains(features, 'VerbForm=Part') then 'participle'
        when contains(features, 'VerbForm=Inf')
            then
                if(
                    replace(lowered, 'zu', '') = replace(lemma, 'zu', '') and lowered != lemma,
                    'zu-infinitive',
                    'infinitive'
                )
        else 'finite'
    end as verb_form
from resolved
