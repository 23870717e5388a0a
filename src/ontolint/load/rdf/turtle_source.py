"""Finding the n-th triple of a file in Turtle or one of its relatives, without reading the file again.

While the parser reads, `Feed` notes how many triples have come out at likely ends of statements. Only the few
statements around a reported triple are then scanned, by a count that follows the order in which Oxigraph emits.
"""

import re
from bisect import bisect_right
from collections.abc import Sized
from functools import cached_property

from ontolint.load.source import TextSource
from ontolint.owl.document import Origin, Position

_STRETCH = 700
_STRING = rb'"""(?:[^"\\]++|\\.|"(?!""))*+"""|"(?!"")(?:[^"\\]++|\\.)*+"'
_NAME = (
    rb"[+-]?\d*\.?\d+(?:\.?[eE][+-]?\d+)?|_:(?:[\w\x80-\xff-]++|\.++(?=[\w\x80-\xff-]))++"
    rb"|[@?]?[\w:\x80-\xff](?:[\w:%\x80-\xff-]++|\\.|\.++(?=[\w:%\\\x80-\xff-]))*+"
)
_LITERAL = rb"(?:%b|%b)(?:\s*+@[\w-]++|\s*+\^\^\s*+(?:<[^>]*+>|%b))?" % (_STRING, _STRING.replace(b'"', b"'"), _NAME)
_TOKEN = (
    rb"(?s)\s*+(?:\#[^\n]*+\s*+)*+"
    rb"(?:(<(?![<=])[^>]*+>|%b|%b|=>|<=|=)|(\{\||\|}|<<\(|\)>>|<<|>>|.)|\Z)" % (_LITERAL, _NAME)
)
_DIRECTIVES = {b"@prefix": 2, b"prefix": 2, b"@base": 1, b"base": 1, b"@version": 1, b"version": 1, b"graph": 0}
_N3_WORDS = (b"is", b"of", b"has")
# What comes next.
_SUBJECT, _VERB, _OBJECT, _NEXT_OBJECT, _PUNCTUATION, _MEMBER, _QUOTED = range(7)
_OPENERS = {b"[": _VERB, b"(": _MEMBER, b"{|": _VERB, b"<<": _QUOTED, b"<<(": _QUOTED, b"{": _SUBJECT}
_CLOSERS = (b"]", b")", b"|}", b">>", b")>>", b"}")


class Feed:
    """The file as a stream that pauses after statements."""

    def __init__(self, data: bytes, triples: Sized) -> None:
        self._data, self._triples = data, triples
        self._at = self._pause = 0
        self.offsets: list[int] = []
        self.counts: list[int] = []  # the triples before each offset

    def read(self, size: int) -> bytes:
        start, data = self._at, self._data
        if start == self._pause:
            self.offsets.append(start)
            self.counts.append(len(self._triples))
            self._pause = data.find(b".\n", start + _STRETCH) + 2
            if self._pause == 1:
                self._pause = len(data) + 1
        self._at = min(start + size, self._pause, len(data))
        return data[start : self._at]

    def finish(self) -> None:
        self.offsets.append(len(self._data))
        self.counts.append(len(self._triples))


class _Count:
    """The offset of each triple in a run of statements: at its predicate, or at its object if that follows a comma."""

    def __init__(self, is_n3: bool) -> None:
        self.offsets: list[int] = []
        self._is_n3 = is_n3
        self._state, self._verb = _SUBJECT, 0
        self._outer: list[tuple[int, int, int]] = []
        self._cells = 0  # in the innermost list
        self._outer_cells: list[int] = []

    def scan(self, tokens: re.Pattern[bytes], data: bytes, start: int, end: int) -> bool:
        """Whether the text was whole statements. It is not if it starts or ends inside a string or a comment."""
        skip, last = 0, None
        for token in tokens.finditer(data, start, end):
            group = token.lastindex
            if group is None:
                break
            last = token[group]
            if skip:
                skip -= 1
            elif group == 2:
                if last in (b'"', b"'", b"<"):
                    return False
                skip = self._mark(last, token.start(2))
            elif self._state == _SUBJECT and last.lower() in _DIRECTIVES:
                skip = _DIRECTIVES[last.lower()]
            elif not (self._is_n3 and last in _N3_WORDS):
                self._start_term(at := token.start(1))
                self._end_term(at)
        return last == b"." and not self._outer

    def _start_term(self, at: int) -> None:
        if self._state == _MEMBER:
            if self._cells:
                self.offsets.append(self._verb)
            self._cells += 1
            self._verb = at

    def _end_term(self, at: int) -> None:
        state = self._state
        if state == _VERB:
            self._state, self._verb = _OBJECT, at
        elif state == _OBJECT or state == _NEXT_OBJECT:
            self.offsets.append(self._verb if state == _OBJECT else at)
            self._state = _PUNCTUATION
        elif state == _SUBJECT:
            self._state = _VERB
        elif state == _MEMBER:
            self.offsets.append(at)

    def _mark(self, mark: bytes, at: int) -> int:
        """Returns how many tokens to skip."""
        if mark == b";":
            self._state = _VERB
        elif mark == b",":
            self._state = _NEXT_OBJECT
        elif mark == b"." or (mark in (b"{", b"}") and not self._is_n3):
            self._state = _SUBJECT
        elif mark in _OPENERS:
            if mark == b"{|":
                self.offsets.append(at)
            self._start_term(at)
            self._outer.append((self._state, self._verb, at))
            self._outer_cells.append(self._cells)
            self._state, self._cells = _OPENERS[mark], 0
        elif mark in _CLOSERS and self._outer:
            self._close(mark)
        elif mark in (b"!", b"^"):  # a step of an N3 path
            self.offsets.append(at)
            return 1
        elif mark == b"~" and self._state != _QUOTED:
            self.offsets.append(at)
        return 0

    def _close(self, mark: bytes) -> None:
        had_cells = mark == b")" and self._cells
        if had_cells:
            self.offsets.append(self._verb)
        self._state, self._verb, at = self._outer.pop()
        self._cells = self._outer_cells.pop()
        if mark == b">>":
            self.offsets.append(at)
        self._end_term(at)


class TurtleSource:
    def __init__(self, data: bytes, syntax: str, offsets: list[int], counts: list[int]) -> None:
        self._data, self._is_n3 = data, syntax == "n3"
        self._text = TextSource(data)
        self._offsets, self._counts = offsets, counts
        self._scanned: dict[int, tuple[int, list[int]]] = {}

    @cached_property
    def _tokens(self) -> re.Pattern[bytes]:
        return re.compile(_TOKEN)

    def position(self, origin: Origin) -> Position:
        stretch = bisect_right(self._counts, origin) - 1
        if stretch not in self._scanned:
            self._scan_around(stretch)
        before, offsets = self._scanned[stretch]
        return self._text.position(offsets[min(origin - before, len(offsets) - 1)] if offsets else 0)

    def _scan_around(self, stretch: int) -> None:
        """A pause can lie inside a string or a comment. The count then goes wrong, and the scan is widened."""
        margin, total = 0, len(self._offsets)
        while True:
            first, after = max(stretch - margin, 0), stretch + margin + 1
            count = _Count(self._is_n3)
            end = self._offsets[after] if after < total else len(self._data)
            whole = count.scan(self._tokens, self._data, self._offsets[first], end)
            expected = self._counts[min(after, total - 1)] - self._counts[first]
            if (len(count.offsets) == expected and (whole or after >= total)) or (first == 0 and after >= total):
                break
            margin = margin * 2 + 1
        for covered in range(first, min(after, total)):
            self._scanned[covered] = self._counts[first], count.offsets
