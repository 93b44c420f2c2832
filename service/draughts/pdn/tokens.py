"""The tokens of PDN. Every pattern reads forward only, so any text is split in linear time.

Groups are made atomic, not possessive, since Python before 3.11.5 mismatches possessive ones.
"""

import re

# With the Cyrillic letters that look like a, c and e.
_FILE = "[a-lA-LасеАСЕ]"
_SQUARE = rf"(?:{_FILE}?[0-9]{{1,2}}+(?![0-9]))"
_DASH = "[-‐‑‒–—―−]"
_SEPARATOR = rf"(?:{_DASH}|[xX:×хХ])"
_SCORES = (("1", "0"), ("0", "1"), ("2", "0"), ("0", "2"), ("1", "1"), ("0", "0"), ("1/2", "1/2"), ("½", "½"))
_RESULT = "(?:" + "|".join(rf"{first} ?(?:{_DASH}|:) ?{second}" for first, second in _SCORES) + ")(?![0-9])"
# After a dash and a space, a move number or a result is no square: the dash stood for a missing move.
_GAP = rf"(?:\s{{1,3}}(?![0-9]+\.|{_RESULT}))?"
_HOP = rf"(?:[ \t]{{0,3}}{_SEPARATOR}{_GAP}|(?={_FILE}[0-9])){_SQUARE}"
_LONG_MOVE = rf"{_SQUARE}(?>(?:{_HOP}){{1,40}})"
_SHORT_MOVE = rf"(?:(?:{_FILE}{_SEPARATOR}){{1,20}}|{_FILE})(?={_FILE}){_SQUARE}(?>(?:{_HOP}){{0,40}})"
_MOVE = rf"(?:{_LONG_MOVE}|{_SHORT_MOVE})"
_NAME = r"[A-Za-z][A-Za-z0-9_]{0,99}+"
_QUOTES = '"“”„«»'
# Blanks, control characters such as the end-of-file mark of DOS, and the marks of files joined together.
_BLANK = r"[\s\x00-\x1f\ufeff\u200b,]"

# Most of a file is moves in their plainest form, and a run of them is far quicker to read as one token.
_PLAIN_MOVE = r"(?![012][-:][012]\b)[a-h]?+[0-9]{1,2}+(?>(?:[-x:][a-h]?+[0-9]{1,2}+){1,20})"
_RUN_MOVE = rf"{_PLAIN_MOVE}(?=[ \n]{{1,3}}+[0-9a-h*({{\[])"
_NUMBER_PAST_ONE = r"(?:[1-9][0-9]{1,2}+|[2-9])\.[ \n]{0,3}+"

_KINDS = {
    "run": rf"{_RUN_MOVE}(?>(?:[ \n]++(?:{_NUMBER_PAST_ONE})?{_RUN_MOVE}){{0,200}})",
    "bracket": r"\[",
    "result": _RESULT,
    # A semicolon that stands between two moves begins no comment.
    "move": (
        rf"(?P<route>{_MOVE})(?P<forced>\*)?(?P<glued>[^\W\d_][^\s\d{{}}()\[\]*]*+)?"
        rf"(?:;(?=[ ]?(?:[0-9]{{1,4}}\.[ ]?)?{_MOVE}))?"
    ),
    "number": rf"(?P<count>[0-9]{{1,4}}+)(?:[ ]?(?P<dots>[.…][.… ]*+)|[ ]{{1,3}}(?={_MOVE}))",
    # Where a brace opens again, this one may never have been closed: then it stops short of the next game.
    "comment": r'\{(?:[^{}]*+\}|(?>(?:[^}\n]++|\n(?![ \t]*+\[\w++[ \t]*+")){0,9999})\}?)',
    "line_comment": r"[%;][^\n]*+",
    "strength": r"[!?]++|\([!?]++\)",
    "nag": r"\$[0-9]{1,3}(?![0-9])",
    "open": r"\(",
    "close": r"\)",
    "end": r"\*",
    "ellipsis": r"[.…]++",
    "sign": r"(?:[+=#±∓]|-\+)[-+=/]*+",
    "dash": rf"{_DASH}++(?![^\s)\[{{])",
    "setup": r"/[ ]?(?i:FEN)(?P<fen>[^/\n]*+)/?",
    "blank": _BLANK,
    "word": r"[^\s{(\[*][^\s{}()\[*]*+",
    "nothing": r"\Z",
}

TOKEN = re.compile(
    rf"{_BLANK}{{0,999}}+(?:" + "|".join(f"(?P<{kind}>{it})" for kind, it in _KINDS.items()) + ")"
)
"""Matches at every place in a text. `lastgroup` is the kind of token, and that group is the token."""

PLAIN_MOVES = re.compile(r"[a-h]?[0-9]++[-x:][^ \n]++")
"""Finds the moves in a run."""

ENDS_ON_A_FILE = re.compile(
    r"(?P<route>[a-lасе][0-9]{0,2}(?:-?[a-lасе]|(?:[x:×х][a-lасе]){1,20}))(?P<strength>[!?]*),?"
)
"""Short notation with no last rank, such as `cd` or `b:d`. Only among lettered moves is it not a word."""

TAG = re.compile(
    rf"[ \t]{{0,99}}+\n?[ \t]{{0,99}}+(?P<tag>\[\s{{0,99}}+(?P<name>{_NAME})(?:"
    r'\s{0,99}+"(?P<value>(?>(?:[^"\\\n]++|\\.|\n(?![ \t]*+[\[\n])){0,9999}))"\s{0,99}+'
    r'|[ \t]*+""(?P<doubled>[^"\n]*+)""'  # by a spreadsheet
    # Quotes that are curled or not escaped, or a backslash at the end.
    rf"|[ \t]*+[{_QUOTES}](?P<loose>.*?)[{_QUOTES}'][ \t]*+"
    r"|[ \t]*+'(?P<single>[^\n\[]*?)'[ \t]*+"
    rf"|[ \t]++(?![{_QUOTES}])(?P<unquoted>[^\n\[\]]*+)"
    r")\])"
)
"""A tag on this line or the next."""

BRACKETED = re.compile(rf"\[[^\n\[\]{_QUOTES}]*+\]")
"""Text in brackets that is no tag, such as `[Empty]`."""

GAME_IN_PROSE = re.compile(
    rf'\n|(?=\[{_NAME}[ \t]*+")|(?<![\w.:/-])(?:(?=0?1\.[. ]{{0,5}}+{_MOVE})'
    rf"|(?P<moves>(?=[0-9]{{1,3}}\.[. ]{{0,5}}+{_MOVE}|{_PLAIN_MOVE}[!?,]{{0,3}}[ ]{{1,3}}{_PLAIN_MOVE})))"
)
"""Where prose ends: with its line, at a tag, at a first move, or at later `moves`."""
