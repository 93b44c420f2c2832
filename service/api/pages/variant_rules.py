"""A variant's rules in sentences, for the rules page. They come from its record, so they cannot drift."""

from service.draughts import Color, Goal, Rules, Variant
from service.engine.record import Directions, Event, FarRow, KingLanding, Limit, Precedence, RulesRecord

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_GOALS = {
    Goal.NORMAL: "You win when your opponent has no pieces, or none that can move.",
    Goal.GIVEAWAY: "You win when you have no pieces, or none that can move.",
    Goal.BREAKTHROUGH: "You win by crowning a man first, or when your opponent has no move.",
}
_PRECEDENCE = {
    Precedence.FREE: "Between several captures you may choose.",
    Precedence.MOST: "You must choose the capture that takes the most pieces.",
    Precedence.MOST_THEN_KINGS: "You must take the most pieces and, if that is a tie, the most kings.",
    Precedence.KING_FIRST: "If a king can capture, a king must. Otherwise you may choose.",
    Precedence.ITALIAN: (
        "You must take the most pieces. If that is a tie, you must capture with a king; "
        "then take the most kings; then take kings as early as you can."
    ),
    Precedence.FRISIAN: (
        "You must take the highest value, where a king is worth just under two men. "
        "If that is a tie, you must capture with a king."
    ),
}
_FAR_ROW = {
    FarRow.CROWNED_AND_STOPS: "A man that reaches the far row is crowned, and that ends the move.",
    FarRow.STAYS_A_MAN: "A man is crowned only if its move ends on the far row. If it can jump on, it must.",
    FarRow.GOES_ON_AS_KING: "A man that reaches the far row is crowned at once, and jumps on as a king.",
}
_LANDINGS = {
    KingLanding.ANY: "It lands on any empty square behind its victim, and must pick one from which it can "
    "jump again, if there is one.",
    KingLanding.NEXT: "It lands directly behind its victim.",
}
_LANDINGS[KingLanding.NEXT_AFTER_LAST_KING] = (
    f"{_LANDINGS[KingLanding.ANY]} If its last victim is a king, it must stop directly behind it."
)


def rules_in_words(variant: Variant) -> dict[str, str]:
    """Paragraphs by heading. Those that do not apply are left out."""
    record = Rules.of(variant).record
    first = variant.black_name if variant.first is Color.BLACK else "White"
    squares = "all the squares" if variant.board.all_squares else "the dark squares"
    corner = ", with a dark corner at each player's right" if variant.mirrored else ""
    paragraphs = {
        "Board": f"Play is on {squares} of a board of {record.width} × {record.height}{corner}. "
        f"Each side has {variant.men} men, and {first} moves first.",
        "Men": _men(record),
        "Captures": _captures(record),
        "Kings": "" if record.goal is Goal.BREAKTHROUGH else _kings(record),
        "Winning": _GOALS[record.goal],
        "Draws": _draws(record, len(variant.board.squares)),
    }
    return {heading: text for heading, text in paragraphs.items() if text}


def _men(record: RulesRecord) -> str:
    is_orthogonal = record.directions is Directions.ORTHOGONAL
    steps = "forward or sideways" if is_orthogonal else "diagonally forward"
    jumps = "backward too" if record.men_capture_backward else "in the same directions"
    sentences = [f"A man steps one square {steps}, and captures {jumps}."]
    if not record.men_capture_kings:
        sentences.append("It may not take a king.")
    return " ".join([*sentences, _FAR_ROW[record.far_row_in_mid_capture]])


def _captures(record: RulesRecord) -> str:
    sentences = ["If you can capture, you must.", _PRECEDENCE[record.precedence]]
    if record.directions is Directions.EIGHT_WAYS:
        sentences.append("Every piece also captures along rows and columns, over the dark squares.")
    if record.victims_leave_at_once:
        turn = "may" if record.may_turn_back else "may not"
        sentences.append(f"Each victim leaves the board at once, and a king {turn} turn straight back.")
    else:
        sentences.append("Victims stay on the board until the move is over, and none is jumped twice.")
    return " ".join(sentences)


def _kings(record: RulesRecord) -> str:
    line = "a row or a column" if record.directions is Directions.ORTHOGONAL else "a diagonal"
    sentences = ["A king steps and jumps backward as well as forward."]
    if record.kings_fly:
        sentences = [f"A king moves any distance along {line}, and captures from afar."]
        sentences.append(_LANDINGS[record.king_landing])
    if record.king_run_limit:
        sentences.append(
            f"While its side has a man, one king may make only {_NUMBERS[record.king_run_limit]} moves in a "
            "row without capturing."
        )
    return " ".join(sentences)


def _draws(record: RulesRecord, squares: int) -> str:
    if not record.limits:
        return "No game is drawn." if record.goal is Goal.BREAKTHROUGH else ""
    cases = ["when a position stands for the third time", *(_limit(each, squares) for each in record.limits)]
    if record.one_each_draws:
        cases.append("when each side has one piece, and the side to move cannot capture")
    return f"The game is drawn {'; '.join(cases[:-1])}; or {cases[-1]}."


def _limit(limit: Limit, squares: int) -> str:
    moves = (limit.plies + 1) // 2
    if not limit.fewest_kings:
        progress = "man's move" if limit.restarts_on & Event.MAN_MOVE else "crowning"
        return f"after {moves} moves each with no capture and no {progress}"
    if not limit.lone_king_squares:
        pieces = f"{limit.fewest_pieces} or {limit.most_pieces} pieces"
        return f"after {moves} moves each with {pieces}, a king on each side, and no capture or crowning"
    ending = f"{_stronger_side(limit)} against a lone king"
    if limit.starts_with_lone_king:
        return f"after the lone king's move number {moves} with {ending}"
    if limit.starts_on:
        ending += ", counted from when they reach the long diagonal"
    elif limit.lone_king_squares.bit_count() < squares:
        ending += " that has the long diagonal to itself"
    return f"after {moves} moves each with {ending}"


def _stronger_side(limit: Limit) -> str:
    fewest, most, kings = limit.fewest_pieces - 1, limit.most_pieces - 1, limit.fewest_kings - 1
    if kings == most:
        return f"{_NUMBERS[kings]} king{'s' * (kings > 1)}"
    if kings > 1:
        return f"{_NUMBERS[kings]} or more kings"
    pieces = f"{_NUMBERS[fewest]} or {_NUMBERS[most]}" if fewest < most else _NUMBERS[most]
    return f"{pieces} pieces, a king among them,"
