"""The corpus formats, each as the columns of its fields, and how to tell them by content."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from wortfeld.errors import WortfeldError
from wortfeld.loading.files import Text

UNIVERSAL_TAGS = [
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
]
STTS = re.compile(r"N[NE]|V[VAM][A-Z]{2,3}|ADJ[AD]|ADV|A(RT|PPR.*)|P[DIPRTW][A-Z]+|KO.+|CARD|\$.")
MARKUP = re.compile(r"\s*<[/?!]?[A-Za-z-][^\t]*>\s*")
TOKEN_ID = re.compile(r"\s*(\w+_)?\d+([-.]\d+)?\s*")
NUMBER = re.compile(r"\s*\d+\s*")
SAMPLE_LINES = 120

Rows = list[list[str]]


@dataclass(frozen=True)
class Dialect:
    """Where each field stands, counting from 1. A field that the dialect lacks is 0."""

    name: str
    width: int = 0
    id: int = 0
    form: int = 0
    lemma: int = 0
    upos: int = 0
    tag: int = 0
    features: int = 0
    head: int = 0
    label: int = 0
    open_ended: bool = False  # further columns may follow
    spaced: bool = False  # spaces separate the columns, not tabs
    escaped: bool = False  # the text has XML entities
    boundary: str = "id"  # what ends a sentence: id, markup, blank or punctuation


CONLL_U = Dialect("conllu", 10, id=1, form=2, lemma=3, upos=4, tag=5, features=6, head=7, label=8)
CONLL_X = replace(CONLL_U, name="conllx")
SDEWAC = replace(CONLL_U, name="sdewac", width=8)
CONLL_2009 = Dialect("conll2009", 12, id=1, form=2, open_ended=True)
GOLD_AND_PREDICTED = {"lemma": 3, "tag": 5, "features": 7, "head": 9, "label": 11}
PLUS_COLUMNS = {
    **{"ID": "id", "FORM": "form", "LEMMA": "lemma", "UPOS": "upos", "XPOS": "tag"},
    **{"FEATS": "features", "HEAD": "head", "DEPREL": "label"},
}
TEXT = Dialect("text")
LEIPZIG = Dialect("leipzig")


def dialect_of(path: Path, lemma_column: int | None = None) -> Dialect | None:
    """A file's dialect, or None if it has no tokens."""
    with closing(Text(path).blocks()) as blocks:
        return next(filter(None, (_recognise(path, block, lemma_column) for block in blocks)), None)


def _recognise(path: Path, start: bytes, lemma_column: int | None) -> Dialect | None:
    lines, body = _sample(start)
    if not body:
        if any(len(line.split()) > 3 and MARKUP.fullmatch(line) and "</" in line for line in lines):
            raise WortfeldError(f"{path}: XML or HTML is not read. Save it as plain text first.")
        return None
    if header := re.search(rb"(?m)^#\s*global\.columns\s*=(.*)", start[:10_000]):
        return _plus(path, header[1].decode().upper().split())
    spaced = 2 * sum("\t" in line.strip() for line in body) <= len(body)
    rows = [line.split() if spaced else line.split("\t") for line in body]
    width = Counter(len(row) for row in rows).most_common(1)[0][0]
    numbered = _share(rows, 1, TOKEN_ID.fullmatch) > 0.5
    if numbered and width >= 7 and (not spaced or _has_heads(rows)):
        return replace(_conll(path, rows, width), spaced=spaced)
    if numbered and not spaced:
        if width <= 3 and _share(rows, 2, lambda cell: " " in cell.strip()) > 0.5:
            return LEIPZIG
        if _share(rows, 1, lambda cell: cell == "1") == 0 or width < 3:
            raise _unknown(path, start, body[0], width)
    has_tags = max(_share(rows, column, _is_tag) for column in range(1, 10)) > 0.5
    words = _share(rows, 1, lambda cell: " " not in cell.strip())
    if has_tags or (
        words > 0.9 and (width == 1 or not spaced) and _boundary(start) != "punctuation"
    ):
        return replace(
            _vertical(path, start, rows, numbered, lemma_column), spaced=spaced and has_tags
        )
    if re.match(r"\s*(<\?xml|<!DOCTYPE|<html|%PDF|\{\\rtf|[\[{]\s*[\"{])", lines[0] or body[0]):
        raise WortfeldError(f"{path}: XML, HTML, JSON, RTF and PDF are not read. Save plain text.")
    if len(body) > 2 and max(len(cell.split()) for line in body for cell in line.split("\t")) < 3:
        raise _unknown(path, start, body[0], width)
    return TEXT


def _sample(start: bytes) -> tuple[list[str], list[str]]:
    """The first lines, and the SAMPLE_LINES among them that are no remarks."""
    lines: list[str] = []
    body: list[str] = []
    for line in BytesIO(start):
        lines.append(line[:-1].decode())
        if not _is_remark(lines[-1]):
            body.append(lines[-1])
            if len(body) == SAMPLE_LINES:
                break
    return lines, body


def _is_remark(line: str) -> bool:
    comment = line.startswith("#") and (line.startswith("# ") or "\t" not in line)
    return comment or not line.strip() or (line[0] in "< \t" and bool(MARKUP.fullmatch(line)))


def _is_tag(cell: str) -> bool:
    return cell in UNIVERSAL_TAGS or bool(STTS.fullmatch(cell))


def _share(rows: Rows, column: int, test: Callable[[str], object]) -> float:
    cells = Counter([row[column - 1] for row in rows if len(row) >= column])
    return sum(count for cell, count in cells.items() if test(cell.strip())) / len(rows)


def _has_heads(rows: Rows) -> bool:
    head = re.compile(r"\d+|_")
    return max(_share(rows, column, head.fullmatch) for column in (7, 9, 10)) > 0.8


def _unknown(path: Path, start: bytes, line: str, width: int) -> WortfeldError:
    number = start[: start.find(line.encode())].count(b"\n") + 1
    return WortfeldError(
        f"{path}, line {number}: {width} column(s) fit no corpus format. CoNLL-U and CoNLL-X have "
        "10, SdeWaC 8 and CoNLL-2009 at least 12; vertical text needs tags or sentence marks."
    )


def _conll(path: Path, rows: Rows, width: int) -> Dialect:
    def filled(column: int) -> float:
        return _share(rows, column, lambda cell: cell not in ("", "_", "-", "-1"))

    if (
        width >= 12
        and _share(rows, 7, NUMBER.fullmatch) < 0.5
        and filled(11) + filled(12) + filled(6) + filled(5) > 0
    ):
        columns = {
            name: gold + (filled(gold + 1) > filled(gold))
            for name, gold in GOLD_AND_PREDICTED.items()
        }
        return replace(CONLL_2009, **columns)  # type: ignore[arg-type]
    if width == 8:
        return SDEWAC
    dialect = (
        CONLL_U
        if _share(rows, 4, lambda cell: cell in UNIVERSAL_TAGS or cell == "_") > 0.7
        else CONLL_X
    )
    # A short line is a fault in a ten-column file, but a wider file may have columns of its own.
    return replace(dialect, width=width) if width > 10 and filled(11) else dialect


def _plus(path: Path, names: list[str]) -> Dialect:
    columns = {
        PLUS_COLUMNS[name]: place for place, name in enumerate(names, 1) if name in PLUS_COLUMNS
    }
    if "form" not in columns:
        raise WortfeldError(f"{path}, line 1: global.columns names no FORM column.")
    boundary = "id" if columns.get("id") else "blank"
    return Dialect("conllup", len(names), boundary=boundary, **columns)  # type: ignore[arg-type]


def _boundary(start: bytes) -> str:
    if re.search(rb"(?m)^[ \t]*<(s|sentence)[ >]", start):
        return "markup"
    return "blank" if re.search(rb"\S\n[ \t]*\n\s*\S", start) else "punctuation"


def _vertical(path: Path, start: bytes, rows: Rows, numbered: bool, lemma: int | None) -> Dialect:
    form = 2 if numbered else 1
    others = range(form + 1, Counter(map(len, rows)).most_common(1)[0][0] + 1)

    def best(test: Callable[[str], object]) -> int:
        share, column = max(((_share(rows, c, test), -c) for c in others), default=(0, 0))
        return -column if share > 0.5 else 0

    def resembles_form(column: int) -> bool:
        alike = sum(
            len(row) >= column
            and (
                row[column - 1][:1].lower() == row[form - 1][:1].lower()
                or row[column - 1] == "<unknown>"
            )
            for row in rows
        )
        return alike > 0.4 * len(rows)

    upos = best(lambda cell: cell in UNIVERSAL_TAGS)
    tag = best(lambda cell: STTS.fullmatch(cell) and cell not in ("PRON", "PROPN"))
    candidates = [c for c in others if c not in (tag, upos) and resembles_form(c)]
    if len(candidates) > 1:
        if lemma is None or lemma not in others:
            raise WortfeldError(
                f"{path}: columns {', '.join(map(str, candidates))} could each be the lemma. "
                "Name the right one with --lemma-column N."
            )
        candidates = [lemma]
    columns = {"form": form, "tag": tag, "upos": upos, "lemma": next(iter(candidates), 0)}
    return Dialect(
        "vertical",
        max(columns.values()),
        id=int(numbered),
        open_ended=True,
        escaped=bool(re.search(rb"(?m)^[ \t]*<[a-z?][^\t\n]*>", start)),
        boundary="id" if numbered else _boundary(start),
        **columns,  # type: ignore[arg-type]
    )
