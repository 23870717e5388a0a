"""The source line of a finding, cut to fit, and the stretch of it to underline."""

from typing import NamedTuple

from ontolint.report.log import inert
from ontolint.report.styled import cells
from ontolint.results import Diagnostic

_CUT = "..."
_TAB = " " * 4


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str


def _head(text: str, room: int) -> str:
    while cells(text := text[: max(room, 0)]) > max(room, 0):
        text = text[:-1]
    return text


def _tail(text: str, room: int) -> str:
    return _head(text[::-1], room)[::-1]


def excerpt_of(diagnostic: Diagnostic, width: int) -> Excerpt:
    source = diagnostic.excerpt
    first = max(diagnostic.column - diagnostic.excerpt_column, 0)
    last = max(diagnostic.end_column - diagnostic.excerpt_column, first + 1)
    # An escape is longer than its character, so the ends are found by escaping what leads up to them.
    shown, *leads = (inert(part.replace("\t", _TAB)) for part in (source, source[:first], source[:last]))
    start, end = map(len, leads)
    before, marked, after = shown[:start], shown[start:end], shown[end:]
    if diagnostic.excerpt_column > 1:
        before = _CUT + before
    elif cells(shown) > width:
        before = before.lstrip(" ")
    room_before = max(width - cells(marked + after), width // 4)
    if cells(before) > room_before:
        before = _CUT + _tail(before, room_before - len(_CUT))
    room = width - cells(before)
    if cells(marked + after) > room:
        kept = _head(marked + after, room - len(_CUT))
        marked, after = kept[: len(marked)], kept[len(marked) :] + _CUT
    return Excerpt(before, marked, after)
