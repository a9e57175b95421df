"""Runs a user's own SQL."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

import duckdb

from wortfeld.errors import WortfeldError
from wortfeld.runner import Runner
from wortfeld.table import Table

# What writes a file from within a select: two functions, and COPY as a common table expression.
BLANKS = r"(?:\s|--[^\n]*+|/\*.*?\*/)*+"
NESTED_WRITE = re.compile(rf"(?is)\benable_(logging|profiling)\W*\(|\({BLANKS}copy\b")


def execute(
    db: Runner, query: str, write: bool, parameters: Sequence[Any] | None = None
) -> duckdb.DuckDBPyConnection:
    """Without `write`, nothing changes a file: a read-only connection alone would allow COPY TO."""
    try:
        statements = db.connection.extract_statements(query)
        if not statements:
            raise WortfeldError("The query is empty.")
        if not write and (
            NESTED_WRITE.search(query) or not all(_only_reads(db, s) for s in statements)
        ):
            raise WortfeldError("This statement could change a file, so it needs --write.")
        return db.connection.execute(query, parameters)
    except duckdb.Error as error:
        hint = " Changes need --write." if "read-only" in str(error) else ""
        raise WortfeldError(f"{error}{hint}") from error


def _only_reads(db: Runner, statement: duckdb.Statement) -> bool:
    kind = statement.type.name
    if kind == "EXPLAIN":
        inner = re.sub(r"(?is)^\s*explain\s*(analy[sz]e\b|\([^)]*\))?", "", statement.query)
        return inner != statement.query and _only_reads(
            db, db.connection.extract_statements(inner)[0]
        )
    if kind == "MULTI":  # any statement with a PIVOT in it
        return bool(re.match(rf"(?is){BLANKS}(pivot|select|from|with)\b", statement.query))
    # The connection lets CREATE make temporary things only, but a secret is stored elsewhere.
    return kind == "SELECT" or (
        kind == "CREATE" and not re.search(r"(?i)\bsecret\b", statement.query)
    )


def stream(result: duckdb.DuckDBPyConnection) -> Table:
    def rows() -> Iterator[tuple[Any, ...]]:
        try:
            while batch := result.fetchmany(10_000):
                yield from batch
        except duckdb.Error as error:
            raise WortfeldError(str(error)) from error

    return Table([column[0] for column in result.description or []], rows())
