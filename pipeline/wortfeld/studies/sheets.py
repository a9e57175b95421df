"""Reads study files as spreadsheets save them. The header tells where and how the table starts."""

from __future__ import annotations

import csv
import io
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from wortfeld.errors import WortfeldError

SEPARATORS = "\t;,|: "
NO_VALUE = ("", "na", "n/a", "#n/a", "#nv", "nan", "null", "-", "–")
YES = ("1", "1.0", "1,0", "yes", "y", "true", "t", "x", "ja", "j", "wahr", "ambiguous")
NO = ("0", "0.0", "0,0", "no", "n", "false", "f", "nein", "falsch", "unambiguous")
GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*")

Row = tuple[int, list[str]]  # its number in the file, and its cells


def clean(cell: str) -> str:
    visible = re.sub("[\0\x1a\x1b\u200b\ufeff\u00ad]", "", unicodedata.normalize("NFC", cell))
    return " ".join(visible.split())


def column_name(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", clean(cell).lstrip("# "))
    return re.sub(r"[ _-]+", "_", spaced).lower().rstrip(":")


def as_number(cell: str) -> float | None:
    text = re.sub("[,．]", ".", cell).replace("−", "-")
    is_number = re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?", text)
    return float(text) if is_number else None


@dataclass
class Sheet:
    path: Path
    header: list[str]  # as written
    rows: list[Row]
    columns: dict[str, int]  # the known columns' places

    def __contains__(self, column: str) -> bool:
        return column in self.columns

    def fail(self, row: int, cause: str) -> WortfeldError:
        return WortfeldError(f"{self.path}, line {row}: {cause}.")

    def cells(self, column: str) -> list[tuple[int, str]]:
        place = self.columns.get(column)
        return [(row, "" if place is None else clean(cells[place])) for row, cells in self.rows]

    def words(self, column: str, required: bool = True) -> list[str]:
        for row, cell in self.cells(column):
            if required and not cell:
                raise self.fail(row, f'the column "{column}" is empty')
        return [cell for _, cell in self.cells(column)]

    def numbers(self, column: str, counts: bool = False) -> list[float]:
        """NaN for an empty cell. In a column of counts, 1.234 and 1,234 are thousands."""
        cells = [
            (row, "" if cell.lower() in NO_VALUE else cell) for row, cell in self.cells(column)
        ]
        if counts and all(GROUPED.fullmatch(cell) or cell.isdigit() for _, cell in cells if cell):
            cells = [(row, re.sub(r"\D", "", cell)) for row, cell in cells]
        values = []
        for row, cell in cells:
            value = as_number(cell) if cell else math.nan
            if value is None:
                raise self.fail(row, f'"{cell}" in the column "{column}" is not a number')
            values.append(value)
        return values

    def flags(self, column: str) -> list[bool | None]:
        for row, cell in self.cells(column):
            if cell.lower() not in YES + NO + NO_VALUE:
                raise self.fail(row, f'"{cell}" in the column "{column}" is neither yes nor no')
        cells = [cell.lower() for _, cell in self.cells(column)]
        return [None if cell in NO_VALUE else cell in YES for cell in cells]


def read_sheet(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Sheet:
    found: dict[str, tuple[list[Row], int]] = {}
    nearest: tuple[int, int, list[str]] = (0, -1, [])
    for name, rows in grids(path):
        for place, (row, cells) in enumerate(rows[:100]):
            names = [column_name(cell) for cell in cells]
            present = sum(column in names for column in required)
            if present == len(required):
                found.setdefault(name, (rows, place))
                break
            nearest = max(nearest, (present, -row, names))
    if len(found) > 1:
        raise WortfeldError(f"{path}: the sheets {', '.join(found)} each hold a table. Keep one.")
    if not found:
        missing = [column for column in required if column not in nearest[2]]
        raise WortfeldError(
            f"{path}, line {-nearest[1]}: the header lacks the column(s) {', '.join(missing)}. "
            f"It needs {', '.join(required)}."
        )
    rows, place = next(iter(found.values()))
    names = [column_name(cell) for cell in rows[place][1]]
    for column in (*required, *optional):
        if names.count(column) > 1:
            raise WortfeldError(f'{path}, line {rows[place][0]}: two columns are named "{column}".')
    columns = {column: names.index(column) for column in (*required, *optional) if column in names}
    return table_below(path, rows[place], rows[place + 1 :], columns)


def table_below(path: Path, header: Row, rows: list[Row], columns: dict[str, int]) -> Sheet:
    names = header[1]
    sheet = Sheet(path, names, [], columns)
    for row, cells in rows:
        filled = [cell for cell in cells if clean(cell)]
        if cells == names or (len(filled) == 1 and filled[0].startswith(("# ", "```"))):
            continue
        if any(_holds_rows(cell, len(names)) for cell in cells):
            raise sheet.fail(row, "a quote is not closed, so the next lines are part of one cell")
        if any(clean(cell) for cell in cells[len(names) :]):
            raise sheet.fail(
                row,
                f"{len(cells)} cells under a header of {len(names)}; "
                "a decimal comma or other separator inside a cell needs quotes",
            )
        sheet.rows.append((row, (cells + [""] * len(names))[: len(names)]))
    if not sheet.rows:
        raise sheet.fail(header[0], "there are no rows under the header")
    return sheet


def _holds_rows(cell: str, width: int) -> bool:
    """Whether a later line of a cell has all the separators of a row."""
    lines = cell.split("\n")[1:]
    return any(line.count(separator) == width - 1 for line in lines for separator in "\t;,|")


def grids(path: Path) -> Iterator[tuple[str, list[Row]]]:
    """Each way to see the file as rows that are not empty: by worksheet, or by separator."""
    if not path.is_file():
        raise WortfeldError(f"{path}: no such file.")
    data = path.read_bytes()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        yield from _worksheets(path, data)
        return
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise WortfeldError(f"{path}: not text in UTF-8, UTF-16 or Windows-1252, nor an xlsx file.")
    for separator in SEPARATORS:
        reader = csv.reader(
            io.StringIO(str(text), newline=None), delimiter=separator, skipinitialspace=True
        )
        rows, first_line = [], 1
        try:
            for cells in reader:
                rows.append((first_line, cells))
                first_line = reader.line_num + 1
        except csv.Error as error:
            raise WortfeldError(f"{path}, line {first_line}: {error}.") from error
        yield "", [(row, cells) for row, cells in rows if any(map(clean, cells))]


def _worksheets(path: Path, data: bytes) -> Iterator[tuple[str, list[Row]]]:
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, ValueError, SyntaxError) as error:
        raise WortfeldError(f"{path}: not a readable xlsx file. Save it as xlsx or CSV.") from error
    for sheet in book.worksheets:
        rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        yield (
            sheet.title,
            [(row, cells) for row, cells in enumerate(rows, 1) if any(map(clean, cells))],
        )
