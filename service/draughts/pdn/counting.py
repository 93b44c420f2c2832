"""A quick count of a file's games, so that one with too many is refused before any is read."""

import re
from collections.abc import Iterator

_CHUNK = 200_000
_COMMENT = re.compile(r"\{[^{}]*+\}")
_HEADER_END = re.compile(r'"\]\s{0,9}+[0-9*]')
_FIRST_TAG = re.compile(r"\[\w{1,99} ")
_RESULTS = ("1-0", "0-1", "2-0", "0-2", "1-1", "1/2-1/2")
_LINE_ENDS = tuple(f" {result}\n" for result in _RESULTS)


def has_more_games_than(text: str, most: int) -> bool:
    """Counts marks that a game has only once, and so errs only toward too few. Lines must end in LF."""
    if len(text) <= most:
        return False
    headers = first_moves = stars = results = first_tags = 0
    first_tag = _FIRST_TAG.search(text, 0, _CHUNK)
    for chunk in _chunks(text):
        in_chunk = len(_HEADER_END.findall(chunk))
        headers += in_chunk
        first_moves += chunk.count("\n1.") - chunk.count("\n1..")
        stars += chunk.count(" *\n") + chunk.count(" * 1.")
        if not in_chunk:
            results += sum(map(chunk.count, _LINE_ENDS))
            first_tags += chunk.count(first_tag[0]) if first_tag else 0
        if max(headers, first_moves, stars + results, first_tags) > most:
            return True
    return False


def _chunks(text: str) -> Iterator[str]:
    """The text without its comments, in pieces that cut no mark in two.

    A search holds the interpreter's lock until it ends, so none is given a whole large file.
    """
    start = 0
    while start < len(text):
        least = start + _CHUNK
        cuts = (text.find(mark, least, least + _CHUNK) for mark in ("\n", "[", " * "))
        end = next((cut for cut in cuts if cut >= 0), least)
        if (opened := text.rfind("{", start + 1, end)) > text.rfind("}", start, end):
            end = opened
        yield _COMMENT.sub("", text[start : end + 1])  # a line's end also begins the next line
        start = end
