"""From an offset in a file to its line, column and excerpt."""

from functools import cached_property
from typing import NamedTuple

from ontolint.errors import LoadError
from ontolint.owl.document import Origin, Position

_BLOCK = 1 << 12
_BEFORE, _AFTER = 200, 400
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))


class _Cursor(NamedTuple):
    line: int
    column: int


class TextSource:
    """Origins are offsets into the text, which is a string or UTF-8 with LF line ends.

    A position costs one block's worth of counting, even in a file that is all one line.
    """

    def __init__(self, text: str | bytes) -> None:
        self._text = text

    def _advance(self, cursor: _Cursor, start: int, end: int) -> _Cursor:
        piece = self._text[start:end]
        if isinstance(piece, bytes):
            # One byte is left of each character, wherever the block's edges cut it.
            piece = piece.translate(None, _CONTINUATION_BYTES).decode("latin-1")
        if breaks := piece.count("\n"):
            return _Cursor(cursor.line + breaks, len(piece) - piece.rindex("\n"))
        return _Cursor(cursor.line, cursor.column + len(piece))

    @cached_property
    def _block_starts(self) -> list[_Cursor]:
        return [_Cursor(1, 1)]

    def _string(self, start: int, end: int) -> str:
        piece = self._text[max(start, 0) : end]
        return piece.decode(errors="ignore") if isinstance(piece, bytes) else piece

    def position(self, origin: Origin) -> Position:
        return self.span(origin, origin + _AFTER)

    def span(self, start: int, end: int) -> Position:
        """The position of `text[start:end]`, cut at the end of its first line."""
        block, starts = start // _BLOCK, self._block_starts
        while len(starts) <= block:
            starts.append(self._advance(starts[-1], (len(starts) - 1) * _BLOCK, len(starts) * _BLOCK))
        line, column = self._advance(starts[block], block * _BLOCK, start)
        before = self._string(start - _BEFORE, start).rpartition("\n")[2]
        after = self._string(start, start + _AFTER).partition("\n")[0].rstrip()
        width = min(len(after), len(self._string(start, min(end, start + _AFTER))))
        return Position(line, column, column + width, before + after, column - len(before))

    def error(self, message: str, offset: int, help: str | None = None) -> LoadError:
        position = self.position(offset)
        return LoadError(message, position.line, position.column, help)


def position_at(text: bytes, line: int, column: int) -> Position:
    """With the excerpt, for a place that is known by its line and column."""
    start = 0
    for _ in range(line - 1):
        if not (start := text.find(b"\n", start) + 1):
            return Position(line, column, column)
    characters = text[start : start + 4 * (column + _AFTER)].partition(b"\n")[0].decode(errors="replace")
    if "\0" in characters:  # binary, or UTF-16
        return Position(line, column, column)
    first = max(column - 1 - _BEFORE, 0)
    return Position(line, column, column + 1, characters[first : column + _AFTER].rstrip(), first + 1)
