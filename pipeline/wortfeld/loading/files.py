"""Finds the files that a user names, and reads their text as UTF-8 with plain line ends."""

from __future__ import annotations

import bz2
import codecs
import glob
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path
from typing import Any

import xxhash

from wortfeld.errors import WortfeldError, listed, log

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_LINE = 1 << 20  # bytes
BLOCK = MAX_LINE * 3 // 4  # with one more read, still too small to hide an overlong line
ARCHIVES: dict[bytes, Callable[[io.BufferedReader], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": zstd.open,
}
NOT_CORPUS = re.compile(
    r"(?i)(readme|licen[cs]e|contributing|changelog)(\.|$)|thumbs\.db|desktop\.ini"
)
# Letters and marks of German text, as each encoding writes them.
GERMAN_IN_UTF8 = re.compile(rb"\xc3[\xa4\xb6\xbc\x84\x96\x9c\x9f]|\xe2\x80[\x93-\xa6]")
GERMAN_IN_1252 = re.compile(
    rb"[\xe4\xf6\xfc\xc4\xd6\xdc\xdf\xe9]|(?<![\x80-\xff])[\x84\x93\x96\x80]"
)


class TruncatedError(WortfeldError):
    """An archive that ends too early or is damaged."""


def find_files(names: str | Path | Iterable[str | Path]) -> list[Path]:
    """The files behind names, folders and globs: in the order given, and each once."""
    found: dict[tuple[int, int], Path] = {}
    passed_over: list[str] = []
    for name in [names] if isinstance(names, str | Path) else names:
        named = Path(name).expanduser()
        # Path.glob takes no absolute pattern.
        globbed = glob.iglob(str(named), recursive=True)  # noqa: PTH207
        matches = [named] if named.exists() else sorted(map(Path, globbed))
        if not matches:
            raise WortfeldError(f"{name}: no such file or folder.")
        for match in matches:
            paths = list(_walk(match, passed_over, set())) if match.is_dir() else [match]
            if not paths:
                raise WortfeldError(f"{match}: the folder has no corpus files, so it is empty.")
            for path in paths:
                if not path.is_file():
                    raise WortfeldError(f"{path}: not a regular file. Save the text to one first.")
                status = path.stat()
                found.setdefault((status.st_dev, status.st_ino or hash(path.resolve())), path)
    if passed_over:
        log.warning("Not read as corpus files: %s.", listed(passed_over))
    return list(found.values())


def _walk(folder: Path, passed_over: list[str], visited: set[Path]) -> Iterator[Path]:
    if folder.resolve() in visited:
        return
    visited.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or re.search(r"\.duckdb(\.wal|\.parsed)?$", path.name):
            continue
        if path.is_dir():
            yield from _walk(path, passed_over, visited)
        elif NOT_CORPUS.match(path.name):
            passed_over.append(str(path))
        else:
            yield path


def stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def digest(path: Path) -> str:
    text = Text(path)
    for _ in text.blocks():
        pass
    return text.digest.hexdigest()


class Text:
    """A file's text, whatever its compression, encoding and line ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = 0  # handed out so far
        self.offset = 0  # in the file on disk
        self.digest = xxhash.xxh3_128()
        self.encoding: str | None = None  # open while all is ASCII

    def fail(self, cause: str, before: bytes = b"") -> WortfeldError:
        line = self.lines + before.count(b"\n") + 1
        return WortfeldError(f"{self.path}, line {line}: {cause}.")

    def blocks(self) -> Generator[bytes]:
        """Whole lines, about a megabyte at a time."""
        rest = b""
        for data in self._bytes():
            data = rest + data
            held = data[len(data.rstrip(b"\r")) :]  # a line end may go on in the next piece
            if b"\r" in data:
                data = data.removesuffix(held).replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n")
                data = data.replace(b"\r", b"\n")
            end = data.rfind(b"\n") + 1
            rest = data[end:] + held
            if max(data.find(b"\n"), len(rest)) > MAX_LINE:
                before = b"" if data.find(b"\n") > MAX_LINE else data[:end]
                raise self.fail(f"the line is longer than the limit of {MAX_LINE:,} bytes", before)
            if end:
                yield from self._hand_out(data[:end])
        if rest:
            yield from self._hand_out(rest.rstrip(b"\r") + b"\n")

    def _hand_out(self, block: bytes) -> Iterator[bytes]:
        if b"\0" in block:
            raise self.fail("a zero byte: this is not a text file", block.partition(b"\0")[0])
        if not block.isascii():
            block = self._as_utf8(block)
        self.digest.update(block)
        self.lines += block.count(b"\n")
        yield block

    def _as_utf8(self, block: bytes) -> bytes:
        try:
            if self.encoding == "cp1252":
                if not _is_windows(block) and (other := GERMAN_IN_UTF8.search(block)):
                    raise self.fail("UTF-8 text in a Windows-1252 file", block[: other.start()])
                return block.decode("cp1252").encode()
            # Files that were joined with cat have a byte order mark at each seam.
            marked = "\ufeff" in block.decode()
        except UnicodeDecodeError as error:
            if self.encoding is None and _is_windows(block):
                self.encoding = "cp1252"
                return self._as_utf8(block)
            name = "Windows-1252" if self.encoding == "cp1252" else "UTF-8"
            cause = f"the byte 0x{block[error.start]:02X} is not valid {name}"
            raise self.fail(cause, block[: error.start]) from error
        self.encoding = "utf-8"
        return re.sub(rb"(?m)^\xef\xbb\xbf", b"", block) if marked else block

    def _bytes(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            start = file.peek(6)
            opener = next((ARCHIVES[magic] for magic in ARCHIVES if start.startswith(magic)), None)
            stream = opener(file) if opener else file
            pieces: list[bytes] = []
            try:
                if stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                    stream = codecs.EncodedFile(stream, "utf-8", "utf-16")
                # Small steps, so that a damaged archive gives all that it still holds.
                read = getattr(stream, "read1" if hasattr(type(stream), "read1") else "read")
                size = 0
                while piece := read(BLOCK // 3):
                    pieces.append(piece)
                    size += len(piece)
                    if size >= BLOCK:
                        self.offset = file.tell()
                        yield b"".join(pieces)
                        pieces, size = [], 0
                self.offset = file.tell()
                yield b"".join(pieces)
            except UnicodeError as error:
                raise self.fail("the UTF-16 text is damaged", b"".join(pieces)) from error
            except (EOFError, OSError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
                if not opener:
                    raise
                yield b"".join(pieces)
                cause = f"the archive is truncated or damaged ({error})"
                raise TruncatedError(str(self.fail(cause))) from error


def _is_windows(block: bytes) -> bool:
    """Whether bytes that are no UTF-8 are Windows-1252, and not UTF-8 with some damage."""
    return len(GERMAN_IN_1252.findall(block)) > 100 * len(GERMAN_IN_UTF8.findall(block))
