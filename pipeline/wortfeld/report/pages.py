"""Collects a report's files: pages, and the tables and charts that they link."""

from __future__ import annotations

import io
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import jinja2
import pandas as pd
import xxhash

from wortfeld import output
from wortfeld.fit import MODELS
from wortfeld.table import Table

HEADINGS = {
    **{"ci_low": "95% from", "ci_high": "95% to", "lmi": "LMI", "log_dice": "logDice"},
    **{"paired_p": "paired p", "chi_square": "χ²", "chi_square_p": "χ² p", "pos": "POS"},
}


class Cell(NamedTuple):
    text: str
    number: float | None
    link: str | None


class Shown(NamedTuple):
    """A table as a template needs it. Its files are tables/NAME.csv and .tex."""

    name: str
    headings: list[str]
    numeric: list[bool]
    rows: list[list[Cell]]
    marked: list[bool]


def number(value: Any) -> str:
    if not output.is_number(value):
        return output.readable(value)
    if math.isnan(value):
        return "–"
    if isinstance(value, int) or abs(value) >= 1000:
        return f"{value:,.0f}".replace("-", "−")
    return re.sub("^-", "−", f"{value:.1f}" if abs(value) >= 20 else output.readable(value))


def slug(lemma: str, pos: str) -> str:
    """A file name of plain letters. Its hash keeps Essen from essen, on any file system."""
    letters = unicodedata.normalize("NFKD", lemma.lower().replace("ß", "ss")).encode(
        "ascii", "ignore"
    )
    name = re.sub("[^a-z0-9]+", "-", letters.decode()).strip("-")[:40] or "word"
    return f"{name}-{xxhash.xxh3_64_hexdigest(f'{lemma} {pos}'.encode())[:10]}"


@dataclass
class Pages:
    shared: dict[str, Any]  # what every template sees
    files: dict[str, bytes] = field(default_factory=dict)
    word_pages: dict[tuple[str, str], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.loader = jinja2.PackageLoader("wortfeld.templates", "")
        self.templates = jinja2.Environment(
            loader=self.loader,
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.filters["number"] = number

    def word_link(self, lemma: str, pos: str) -> str | None:
        return self.word_pages.get((lemma, pos))

    def render(self, template: str, path: str | None = None, **values: Any) -> None:
        path = path or template
        page = self.templates.get_template(template).render(
            root="../" * path.count("/"),
            path=path,
            word_link=self.word_link,
            **self.shared,
            **values,
        )
        self.files[path] = page.encode()

    def copy(self, asset: str) -> None:
        self.files[asset] = self.loader.get_source(self.templates, asset)[0].encode()

    def download(self, name: str, data: pd.DataFrame | Table) -> Table:
        table = Table.of(data) if isinstance(data, pd.DataFrame) else data
        # The byte order mark tells Excel that the file is UTF-8.
        for suffix, write, encoding in (
            ("csv", output.write_csv, "utf-8-sig"),
            ("tex", output.write_latex, "utf-8"),
        ):
            text = io.StringIO()
            write(table, text)
            self.files[f"tables/{name}.{suffix}"] = text.getvalue().encode(encoding)
        return table

    def table(
        self,
        name: str,
        data: pd.DataFrame | Table,
        links: Mapping[str, Sequence[str | None]] | None = None,
    ) -> Shown:
        """A column "recommended" marks its rows instead of being shown."""
        table = self.download(name, data)
        records = table.records()
        columns = [column for column in table.columns if column != "recommended"]
        rows = [
            [
                Cell(
                    number(record[column]) or "–",
                    record[column] if output.is_number(record[column]) else None,
                    links[column][place] if links and column in links else None,
                )
                for column in columns
            ]
            for place, record in enumerate(records)
        ]
        return Shown(
            name,
            [
                HEADINGS.get(
                    column, column if column in MODELS["events"] else column.replace("_", " ")
                )
                for column in columns
            ],
            [any(output.is_number(record[column]) for record in records) for column in columns],
            rows,
            [bool(record.get("recommended")) for record in records],
        )

    def chart(self, name: str, svg: bytes) -> str:
        self.files[f"charts/{name}.svg"] = svg
        return f"charts/{name}.svg"
