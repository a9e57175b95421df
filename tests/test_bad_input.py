"""Damage gives a message with file and line, and no run loses anything."""

import gzip
import subprocess
import sys
import time

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wortfeld
from conftest import contents, rows
from corpora import LINES, conllu, generate, written

GOOD = conllu("Bär/Bär/NN/2/SB schläft/schlafen/VVFIN/0/--")
COMMAND = [sys.executable, "-m", "wortfeld"]
QUICK = ("--no-vectors", "--no-repair")
SKIPPABLE = {
    "outside its sentence": (conllu("a/a/NN/0/-- b/b/NN/3/NK"), 5),
    "cycle": (conllu("a/a/NN/0/-- b/b/NN/3/NK c/c/NN/2/NK"), "[56]"),
    "cycle through token 1": (conllu("a/a/NN/1/NK"), 4),
    "is no number": (conllu("a/a/NN/x/NK"), 4),
    "expected 10 columns, found 3": ("1\ta\ta\n\n", 4),
    "expected 10 columns, found 11": (GOOD.replace("Bär\t", "B\tär\t", 1), 4),
    "the limit is 10000": (conllu("a/a/NN/0/-- " * 10_001), 4),
}
FATAL = {
    "expected a token number": (b"oops\n", 4),
    "token 3 follows token 1": (GOOD.replace("2\tsch", "3\tsch").encode(), 5),
    "starts with token 3": (GOOD.replace("1\tBär", "3\tBär").encode(), 4),
    "not valid UTF-8": (GOOD.encode().replace(b"l\xc3\xa4", b"l\xe4"), 5),
    "longer than the limit": (b"x" * 1_200_000 + b"\n", 4),
    "zero byte": (b"\0\n", 4),
}


@pytest.mark.parametrize("cause", SKIPPABLE | FATAL)
def test_a_fault_is_named_with_its_line(run, cause):
    damage, line = (SKIPPABLE | FATAL)[cause]
    damage = damage.encode() if isinstance(damage, str) else damage
    files = run.file(GOOD), run.file(GOOD.encode() + damage + GOOD.encode() * 9, "bad.conllu")
    message = run.fails("build", *files, *QUICK)
    assert cause in message
    assert any(f"bad.conllu, line {digit}:" in message for digit in str(line).strip("[]"))
    assert sorted(run.folder.iterdir()) == sorted(files)
    if cause in SKIPPABLE:
        database = run.build(*files, options=("--skip-broken", *QUICK))
        assert rows(database, "select count(*), max(sentence_id) from sentences") == [(11, 11)]
        [(source, found)] = rows(database, "select source_id, cause from skipped_sentences")
        assert (source, cause in found) == (2, True)


def test_a_truncated_archive(run):
    cut = run.file(gzip.compress(written(generate(1, size=3000)[0]).encode())[:-9000], "cut.gz")
    assert "cut.gz, line" in run.fails("build", cut)
    database = run.build(cut, options=("--skip-broken", *QUICK))
    assert 500 < rows(database, "select sentences from sources")[0][0] < 3000
    assert "truncated" in rows(database, "select cause from skipped_sentences")[0][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), ("# only this\n", "empty"), ("a\tb\t1\n" * 5, "fit no corpus")],
)
def test_no_corpus(run, content, cause):
    assert cause in run.fails("build", run.file(content))
    assert "no such file" in run.fails("build", "nowhere")
    assert not (run.folder / "wortfeld.duckdb").exists()


PIECES = st.sampled_from(
    [b"", b"\t", b"\n", b"\r", b"0", b"-1", b"99999999999", b"_", b"#", b"<s>", b"\xff", b" ", b'"']
)
DAMAGE = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), PIECES | st.binary(max_size=3)),
    min_size=1,
    max_size=4,
)


def damaged(data, damage):
    for where, length, piece in damage:
        start = int(where * len(data))
        data = data[:start] + piece + data[start + length :]
    return data


@given(st.sampled_from(list(LINES)), DAMAGE, st.booleans())
def test_a_damaged_corpus_gives_a_result_or_a_message(run, dialect, damage, skip):
    text = run.file(damaged(written(generate(1, size=6)[0], dialect).encode(), damage))
    assert run("build", text, "--force", *QUICK, *["--skip-broken"] * skip).code in (0, 2)


@given(
    st.sampled_from([("metonymy", "items"), ("particles", "ratings"), ("similarity", "pairs")]),
    DAMAGE,
)
def test_a_damaged_sheet_gives_a_result_or_a_message(run, sample, sample_files, study, damage):
    sheet = run.file(damaged((sample_files / f"{study[1]}.tsv").read_bytes()[:300], damage))
    assert run(study[0], sheet, "--db", sample).code in (0, 2)


def test_only_force_replaces_and_only_a_wortfeld_database(run):
    database, text = run.build(GOOD), run.file(GOOD * 2)
    assert "--force" in run.fails("build", text, "--db", database)
    run.ok("build", text, "--db", database, "--force", *QUICK)
    assert rows(database, "select sentences from sources") == [(2,)]
    duckdb.connect("other.duckdb").close()
    for other in (run.file("my thesis"), run.folder / "other.duckdb"):
        before = other.read_bytes()
        assert "not a wortfeld database" in run.fails("build", text, "--db", other, "--force")
        assert other.read_bytes() == before


def test_a_newer_format(run):
    database = run.build(GOOD)
    run.ok(
        "sql",
        "update wortfeld_info set value = '99' where key = 'format_version'",
        "--write",
        "--db",
        database,
    )
    assert "newer" in run.fails("sql", "select 1", "--db", database)


def test_a_damaged_database_gives_no_figures(run):
    database = run.build(GOOD * 50_000)
    [(block,)] = rows(
        database,
        "select max(block_id) from pragma_storage_info('stored_sentences') where column_name = 'type_ids'",
    )
    with database.open("r+b") as file:
        file.seek(3 * 4096 + block * 262_144 + 1000)  # past the three headers
        file.write(b"damage")
    assert "Corrupt" in run.fails("sql", "select max(text) from sentences", "--db", database)


@pytest.mark.parametrize("name", ["memory.duckdb", "it's.sqlite"])
def test_one_database_open_twice_under_an_odd_name(run, name):
    database = run.build(GOOD).rename(run.folder / name)
    query = "select count(*) as n, current_setting('threads') as threads from sentences"
    with (
        wortfeld.Corpus(database, wortfeld.Limits(threads=1)) as first,
        wortfeld.Corpus(database, wortfeld.Limits(threads=3)) as second,
    ):
        assert first.sql(query).values.tolist() == [[1, 1]]
        assert second.sql(query).values.tolist() == [[1, 3]]


def test_a_database_that_is_held(run):
    database = run.build(GOOD)
    with duckdb.connect(str(database)):
        for arguments in (["sql", "select 1"], ["build", run.file(GOOD), "--force"]):
            result = subprocess.run(
                [*COMMAND, *arguments, "--db", database], capture_output=True, text=True
            )
            assert (result.returncode, "Another program" in result.stderr) == (2, True)


@pytest.mark.parametrize("arguments", [["add"], ["build", "--force"]])
def test_a_killed_run_leaves_the_database_and_the_next_clears_up(run, arguments):
    database, big = run.build(GOOD), run.file(GOOD * 200_000)
    before, files = database.read_bytes(), set(run.folder.iterdir())
    with subprocess.Popen(
        [*COMMAND, *arguments, big, "--db", database], stderr=subprocess.DEVNULL
    ) as process:
        while not list(run.folder.glob(".*.building/*/0.txt")) and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    assert database.read_bytes() == before
    assert set(run.folder.iterdir()) > files
    run.ok(*arguments, run.file(GOOD * 3, "more"), "--db", database, "--no-vectors")
    assert set(run.folder.iterdir()) == files | {run.folder / "more"}


def test_a_full_disk_leaves_the_database(run):
    resource = pytest.importorskip("resource")
    database, text = run.build(GOOD), run.file(GOOD * 50)
    before = contents(database)
    result = subprocess.run(
        [*COMMAND, "build", text, "--db", database, "--force", *QUICK],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert contents(database) == before
    assert not list(run.folder.glob(".*"))


@pytest.mark.parametrize(
    "query",
    [
        "copy tokens to 'out.csv'",
        "select 1; copy tokens to 'out.csv'",
        "explain analyze copy tokens to 'out.csv'",
        "with x as (copy tokens to 'out.csv') select 1",
        "with x as ( /* a */ -- b\n COPY tokens to 'out.csv') select 1",
        "from query('with x as (copy tokens to ''out.csv'') select 1')",
        "copy (pivot sources on format) to 'out.csv'",
        "export database 'out'",
        "attach 'out.duckdb' (read_write)",
        "from enable_logging(storage = 'file', storage_path = 'out')",
        "pragma profiling_output = 'out'",
        "create table mine as select 1",
        "delete from stored_tokens",
    ],
)
def test_sql_changes_no_file(run, sample, query):
    assert "--write" in run.fails("sql", query, "--db", sample)
    assert not list(run.folder.iterdir())


def test_sql_reads_files_and_writes_when_allowed(run):
    database = run.build(GOOD)
    run.ok("sql", "copy (select form from tokens) to 'out.csv'", "--write", "--db", database)
    assert run.json("sql", "select count(*) as n from 'out.csv'", "--db", database) == [{"n": 2}]
    pivot = "pivot sources on format using max(tokens) group by scheme"
    assert run.json("sql", pivot, "--db", database) == [{"scheme": "tiger", "conllu": 2}]
    assert "nowhere" in run.fails("sql", "from nowhere", "--db", database)
