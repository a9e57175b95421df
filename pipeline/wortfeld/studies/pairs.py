"""Reads rated word pairs, whose files have all sorts of headers, or none."""

from __future__ import annotations

from pathlib import Path
from statistics import mode

from wortfeld.errors import WortfeldError
from wortfeld.studies.sheets import Row, Sheet, as_number, clean, column_name, grids, table_below

NAMES = {
    "word1": ("word1", "word_1", "w1", "wort1", "wort_1"),
    "word2": ("word2", "word_2", "w2", "wort2", "wort_2"),
    "rating": ("rating", "score", "value", "similarity", "relatedness", "goldstandard", "mean"),
    "pos1": ("pos1", "pos_1"),
    "pos2": ("pos2", "pos_2"),
}


def _is_pair(row: Row) -> bool:
    cells = [cell for cell in map(clean, row[1]) if cell]
    numbers = sum(as_number(cell) is not None for cell in cells)
    return numbers > 0 and sum(cell[0].isalpha() and ";" not in cell for cell in cells) > 1


def _split(rows: list[Row]) -> tuple[Row, list[Row]]:
    """The header, which may be blank, and the rows under it."""
    for place, row in enumerate(rows):
        if set(map(column_name, row[1])) & set(NAMES["word1"]):
            return row, rows[place + 1 :]
    width = mode(len(row[1]) for row in rows if _is_pair(row))
    start = next(i for i, row in enumerate(rows) if _is_pair(row) and len(row[1]) == width)
    has_header = start > 0 and len(rows[start - 1][1]) == width
    return rows[start - 1] if has_header else (0, [""] * width), rows[start:]


def read_pairs(path: Path) -> Sheet:
    """Two words and a rating. Where no header names them, the cells tell which is which."""
    # Blanks are the last separator tried, so they win only where no other fits as many rows.
    rows = max((rows for _, rows in grids(path)), key=lambda rows: sum(map(_is_pair, rows)))
    if not any(map(_is_pair, rows)):
        raise WortfeldError(f"{path}, line 1: no row has two words and a rating.")
    sheet = table_below(path, *_split(rows), {})
    names = [column_name(cell) for cell in sheet.header]
    for column, options in NAMES.items():
        if found := [names.index(name) for name in options if name in names]:
            sheet.columns[column] = found[0]

    line, cells = sheet.rows[0]
    numeric = [i for i, cell in enumerate(cells) if as_number(clean(cell)) is not None]
    textual = [i for i, cell in enumerate(cells) if clean(cell) and i not in numeric]
    if "rating" not in sheet and len(numeric) != 1:
        raise sheet.fail(line, 'the rating is not the only number: name its column "rating"')
    for column, places in (("word1", textual), ("word2", textual[1:]), ("rating", numeric)):
        if places:
            sheet.columns.setdefault(column, places[0])
    for column in ("word1", "word2"):
        sheet.words(column)
    return sheet
