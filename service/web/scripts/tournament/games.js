// Lists of a tournament's games, each a link to its board.

import { drawPiece } from "../board/board.js";
import { html } from "../dom.js";
import { count, dotted, other } from "../text.js";

function points({ result, winner }, color) {
  if (winner) return winner === color ? "1" : "0";
  return result === "draw" ? "½" : "–";
}

function entry({ id, players, outcome, ply, opening }, variant, nameOf) {
  const side = (color) => [
    drawPiece({ color }),
    html("bdi", {}, nameOf(players[color])),
    html("b", {}, outcome && points(outcome, color)),
  ];
  const remark = outcome ? count(Math.ceil(ply / 2), "move") : "Watch";
  return html(
    "li",
    {},
    html(
      "a",
      { href: `/play/${id}` },
      side(variant.first_to_move),
      side(other(variant.first_to_move)),
      html("small", {}, dotted(remark, opening)),
    ),
  );
}

/** The link that had the focus keeps it. */
export function listGames(list, games, variant, nameOf) {
  const focused = list.contains(document.activeElement) && document.activeElement.href;
  list.replaceChildren(...games.map((game) => entry(game, variant, nameOf)));
  list.parentNode.hidden = !games.length;
  [...list.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
}
