// The evaluation graph of a game, with a marker on each error.

import { svg } from "../dom.js";

const [WIDTH, HEIGHT, MARGIN] = [350, 72, 8];
// A lead of this many hundredths of a man takes the line three quarters of the way to the edge.
const SCALE = 220;
const SHAPES = {
  inaccuracy: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  mistake: "M0-5 5 0 0 5-5 0z",
  blunder: "M-6-5H6L0 6z",
};

/** The shape that stands for a kind of error. */
export const symbol = (judgement, attributes) =>
  svg("path", { d: SHAPES[judgement], class: judgement, ...attributes });

/** Up is good for `orientation`. Returns the SVG, and a function that moves its cursor to a ply. */
export function drawGraph(moves, orientation, label, select) {
  const oriented = (score, color) => (color === orientation ? score : -score);
  const scores = [
    oriented(moves[0].score_before, moves[0].color),
    ...moves.map((each) => oriented(each.score_after, each.color)),
  ];
  const step = (WIDTH - 2 * MARGIN) / moves.length;
  const middle = HEIGHT / 2;
  const points = scores.map((score, plies) => [
    MARGIN + plies * step,
    middle - (middle - MARGIN) * Math.tanh(score / SCALE),
  ]);
  const area = (side, clamp) =>
    svg("path", {
      class: side,
      d: `M${MARGIN} ${middle}L${split(points, middle)
        .map(([x, y]) => [x, clamp(y, middle)])
        .join(" ")}V${middle}z`,
    });
  const cursor = svg("path", { class: "cursor" });
  const onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    select(Math.round((((clientX - left) * WIDTH) / width - MARGIN) / step) - 1);
  };
  const graph = svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    area("ahead", Math.min),
    area("behind", Math.max),
    svg("path", { class: "axis", d: `M0 ${middle}H${WIDTH}` }),
    cursor,
    svg("polyline", { points: points.join(" ") }),
    moves.map(
      ({ judgement, color, ply }) =>
        SHAPES[judgement] &&
        symbol(judgement, {
          transform: `translate(${points[ply + 1]})`,
          "data-own": String(color === orientation),
        }),
    ),
  );
  return [graph, (ply) => cursor.setAttribute("d", `M${points[ply + 1][0]} 0V${HEIGHT}`)];
}

/** The points, and those between them where the line crosses the middle. */
function split(points, middle) {
  return points.flatMap(([x, y], at) => {
    const [x0, y0] = points[at - 1] ?? [x, y];
    const crosses = (y0 - middle) * (y - middle) < 0;
    return crosses
      ? [
          [x0 + ((x - x0) * (middle - y0)) / (y - y0), middle],
          [x, y],
        ]
      : [[x, y]];
  });
}
