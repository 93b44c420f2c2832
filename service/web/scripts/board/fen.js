// Parsing the API's FENs, which are canonical: no ranges, and a K before each king.

const COLORS = { B: "black", W: "white" };

export const turnOf = (fen) => COLORS[fen[0]];

/** Each occupied square's `{color, king}`. */
export function piecesOf(fen) {
  const pieces = new Map();
  for (const list of fen.split(":").slice(1, 3)) {
    for (const entry of list.slice(1).split(",").filter(Boolean)) {
      const king = entry[0] === "K";
      pieces.set(king ? entry.slice(1) : entry, { color: COLORS[list[0]], king });
    }
  }
  return pieces;
}
