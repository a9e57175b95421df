"""Runs the files in sql/. Every statement passes through here, and user text is always bound."""

from __future__ import annotations

import re
import time
import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Self

import duckdb

from wortfeld.errors import log
from wortfeld.table import Table

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd


@cache
def sql_files() -> dict[str, Traversable]:
    layers = (layer for layer in files("wortfeld.sql").iterdir() if layer.name[0].isdigit())
    return {file.name.removesuffix(".sql"): file for layer in layers for file in layer.iterdir()}


@cache
def source(name: str) -> str:
    return sql_files()[name].read_text(encoding="utf-8")


def code(name: str) -> str:
    """A file without its comment lines."""
    return re.sub(r"(?m)^\s*--.*\n", "", source(name))


def literal(text: str) -> str:
    """Text as SQL, for the few statements that take no parameter."""
    return "'" + text.replace("'", "''") + "'"


@cache
def glossary() -> dict[str, str]:
    return tomllib.loads((files("wortfeld.sql") / "glossary.toml").read_text(encoding="utf-8"))


def header(name: str) -> tuple[str, dict[str, str]]:
    """What a file's header says of its relation, and of each column."""
    head = re.split(r"(?m)^(?!--)", source(name), maxsplit=1)[0]
    summary = " ".join(re.findall(r"(?m)^-- (\S.*)", head))
    return summary, glossary() | dict(re.findall(r"(?m)^--   (\w+): (.*)", head))


class Runner:
    """A connection that runs SQL files by name."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def run(self, name: str, template: str = "{}", /, **values: Any) -> duckdb.DuckDBPyConnection:
        """Runs a file's statements, each with the values that it names."""
        started = time.perf_counter()
        for statement in re.split(r"(?m);$", code(name).strip().removesuffix(";")):
            text = template.replace("{}", statement)
            try:
                self.connection.execute(
                    text, {key: values[key] for key in re.findall(r"\$([a-z_]+)", text)}
                )
            except duckdb.Error as error:
                error.add_note(f"in the step {name}.sql")
                raise
        log.debug("%s %.3f s", name, time.perf_counter() - started)
        return self.connection

    def rows(self, name: str, /, **values: Any) -> list[tuple[Any, ...]]:
        return self.run(name, **values).fetchall()

    def table(self, name: str, /, **values: Any) -> Table:
        result = self.run(name, **values)
        return Table([column[0] for column in result.description], result.fetchall())

    def frame(self, name: str, /, **values: Any) -> pd.DataFrame:
        return self.run(name, **values).df()

    def arrays(self, name: str, /, **values: Any) -> dict[str, np.ndarray]:
        return dict(self.run(name, **values).fetchnumpy())  # type: ignore[arg-type]

    def scratch(self, *names: str, **values: Any) -> None:
        """Stores each query's result until the connection closes."""
        for name in names:
            self.run(name, f"create or replace temp table {name} as {{}}", **values)

    def store(self, *names: str, **values: Any) -> None:
        """Stores each query's result in the database, with its comments."""
        for name in names:
            self.run(name, f"create or replace table {name} as {{}}", **values)
            self.comment("table", name)

    def define(self, *names: str) -> None:
        """Creates the view, table or macros of each file, with comments."""
        for name in names:
            if re.match("create (or replace )?table", code(name)):
                self.run(name)
                self.comment("table", name)
            elif code(name).startswith("create"):
                self.run(name)
                if re.search(rf"macro {name}\([^;]*?\)\s+as table", code(name)):
                    self.connection.execute(
                        f"comment on macro table {name} is {literal(header(name)[0])}"
                    )
            else:
                self.run(name, f"create or replace view {name} as {{}}")
                self.comment("view", name)

    def comment(self, kind: str, name: str) -> None:
        summary, columns = header(name)
        statements = [f"comment on {kind} {name} is {literal(summary)}"]
        statements += [
            f'comment on column {name}."{column}" is {literal(columns[column])}'
            for column in self.connection.table(name).columns
        ]
        self.connection.execute(";".join(statements))
