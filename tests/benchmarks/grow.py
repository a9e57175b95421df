"""Makes a corpus n times as large, whose vocabulary and triples grow as real text's do.

    python tests/benchmarks/grow.py FOLDER_OF_CONLLU OUT N

Each copy after the first renames half of the long content words, which are mostly the rare ones,
and exchanges a fifth of the other nouns for different nouns of the corpus. The first gives new
words, and the second new triples among known words.
"""

import sys
from pathlib import Path

import duckdb

LINES = """read_csv($file, columns = {'line': 'varchar'}, header = false, auto_detect = false,
    delim = chr(0), quote = '', escape = '')"""
NOUNS = f"""set variable nouns = (select list(lemma order by lemma) from (
    select split_part(line, chr(9), 3) as lemma from {LINES}
    where split_part(line, chr(9), 5) = 'NN' group by all order by count(*) desc, 1 limit 20000))"""
COPY = f"""copy (
    select case
        when f[5] in ('NN', 'NE', 'ADJA', 'VVFIN') and strlen(f[3]) > 10 and hash(f[3], $copy) % 2 = 0
            then concat_ws(chr(9), f[1], f[2] || chr(96 + $copy), f[3] || chr(96 + $copy), rest)
        when f[5] = 'NN' and hash(f[3], $copy) % 5 = 0
            then concat_ws(chr(9), f[1], other, other, rest)
        else line end
    from (
        select line, f,
            concat_ws(chr(9), f[4], f[5], f[6], f[7], f[8], f[9], f[10]) as rest,
            getvariable('nouns')[(hash($copy, f[3]) % len(getvariable('nouns')))::int + 1] as other
        from (select line, string_split(line, chr(9)) as f from {LINES}))
) to $target (format csv, header false, quote '', escape '')"""


def grow(files, out, copies):
    out.mkdir()
    with duckdb.connect() as db:
        db.execute("set enable_progress_bar = false")
        db.execute(NOUNS, {"file": [str(file) for file in files[::5]]})
        for file in files:
            (out / f"0-{file.name}").symlink_to(file.resolve())
            for copy in range(1, copies):
                target = out / f"{copy}-{file.name}"
                db.execute(COPY, {"file": str(file), "copy": copy, "target": str(target)})


if __name__ == "__main__":
    grow(sorted(Path(sys.argv[1]).glob("*.conllu")), Path(sys.argv[2]), int(sys.argv[3]))
