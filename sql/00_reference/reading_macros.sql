-- Small functions that reading and the grammar rules share.

-- The number that a field spells in plain digits, as it stands or else once it is cleaned. A bare
-- cast would also take 1.1 and 12_3.
create macro whole_number(field, cleaned) as
case
    when strlen(field) = 1 or try_cast(field as integer)::varchar = field
        then try_cast(field as integer)
    when try_cast(cleaned as integer)::varchar = cleaned then try_cast(cleaned as integer)
end;

-- A field's text, or NULL where it holds a sign for "empty".
create macro filled(field) as case when field not in ('', '_', '-') then field end;

create macro unescaped(xml) as
replace(
    regexp_replace(
        regexp_replace(
            replace(replace(xml, '&lt;', '<'), '&gt;', '>'), '&(quot|#34|#x22);', '"', 'g'
        ),
        '&(apos|#39|#x27);', '''', 'g'
    ),
    '&amp;', '&'
);

-- Whether the features name one of these cases, as in Case=Gen, case=gen or gen|sg|fem.
create macro has_case(features, cases) as
coalesce(regexp_matches(features, '(?i)(^|[|=,.])(' || cases || ')($|[|,.])'), false);

-- True too for a token that has no case at all.
create macro may_have_case(features, cases) as
has_case(features, cases) or not has_case(features, 'nom|gen|dat|acc|akk');

-- What the grammar rules tell apart.
create type word_class as enum(
    'noun', 'adjective', 'verb', 'auxiliary', 'preposition', 'subordinator', 'zu', 'es',
    'pronominal adverb', 'determiner', 'other'
);

create type neutral_relation as enum(
    'subject', 'expletive', 'object', 'dative', 'argument', 'complement', 'announced',
    'predicative', 'auxiliary', 'copula', 'particle', 'kernel', 'genitive', 'phrase', 'oblique',
    'marker', 'conjunct'
);

create type line_kind as enum('token', 'blank', 'comment', 'markup', 'range', 'malformed');
