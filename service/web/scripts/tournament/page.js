// `/tournaments/{id}`: the live standings, and links to the games.

import { api } from "../api.js";
import { byId, onPress, sleep } from "../dom.js";
import { count, dotted, houseRules, isRed, playerName, sentences, timeControl } from "../text.js";
import { listGames } from "./games.js";
import { drawStandings } from "./standings.js";

const FORMATS = { round_robin: "round robin", gauntlet: "gauntlet", swiss: "Swiss" };
const STAGES = {
  waiting: "Waiting to start",
  running: "Under way",
  paused: "Paused",
  finished: "Finished",
  cancelled: "Cancelled",
};
const VERDICTS = { h0: "It has accepted the lower.", h1: "It has accepted the higher." };
const PAGE_SIZE = 48;
// Levels finish games faster than anyone can read a table.
const REFRESH_MS = 1000;

const path = `tournaments/${location.pathname.split("/").at(-1)}`;
let variant;
let pagesOfResults = 1;
let entrants = [];

/** Players who share a name, as guests do, are numbered in order of entry. */
function nameOf(player) {
  const name = playerName(player);
  const namesakes = entrants.filter((entrant) => playerName(entrant) === name);
  const index = namesakes.findIndex(({ id }) => id === player.id);
  return namesakes.length > 1 && index >= 0 ? `${name} (${index + 1})` : name;
}

function showScrollHint() {
  const { scrollWidth, clientWidth } = byId("standings");
  byId("scroll-hint").hidden = scrollWidth <= clientWidth;
}

/** Up to `pages` pages of a list, joined into one. */
async function fetchPages(list, fields, pages) {
  const page = (cursor) =>
    api(`${path}/${list}?${new URLSearchParams({ ...fields, ...(cursor && { cursor }) })}`);
  const whole = await page();
  while (whole.next && --pages > 0) {
    const { items, next } = await page(whole.next);
    Object.assign(whole, { items: [...whole.items, ...items], next });
  }
  return whole;
}

async function showResults() {
  const { items, next } = await fetchPages("games", { status: "finished", limit: PAGE_SIZE }, pagesOfResults);
  listGames(byId("finished-games"), items, variant, nameOf);
  byId("more").hidden = !next;
}

async function show({ name, status, format, rules, clock, players, round, rounds, progress, sprt }) {
  entrants = players;
  const [standings, live] = await Promise.all([
    fetchPages("standings", {}, Infinity),
    fetchPages("games", { status: "active", limit: PAGE_SIZE }, Infinity),
    showResults(),
  ]);
  const terms = [
    `${variant.title} ${FORMATS[format] ?? format}`,
    count(players.length, "player"),
    timeControl(clock),
  ];
  const stage = [
    STAGES[status],
    round && rounds && `round ${round} of ${rounds}`,
    progress.total && `${progress.played} of ${count(progress.total, "game")}`,
  ];
  document.title = `${name ?? "Tournament"} · Crownhead`;
  byId("name").textContent = name ?? "Tournament";
  byId("terms").textContent = dotted(...terms, ...houseRules(variant, rules));
  byId("stage").textContent = dotted(...stage);
  Object.assign(byId("progress"), { max: progress.total || 1, value: progress.played });
  const [table, notes] = drawStandings(standings, nameOf);
  byId("standings").replaceChildren(table);
  byId("notes").textContent = sentences(...notes);
  byId("sprt").textContent =
    sprt &&
    `Sequential test of ${sprt.elo0} against ${sprt.elo1} Elo: the log-likelihood ratio is ${sprt.llr.toFixed(2)}, ` +
      `with bounds ${sprt.lower.toFixed(2)} and ${sprt.upper.toFixed(2)}. ${VERDICTS[sprt.verdict] ?? ""}`;
  listGames(byId("live-games"), live.items, variant, nameOf);
  byId("event").hidden = false;
  showScrollHint();
}

addEventListener("resize", showScrollHint);
onPress(byId("more"), () => {
  pagesOfResults += 1;
  showResults();
});

try {
  let tournament = await api(path);
  variant = await api(`variants/${tournament.variant}`);
  document.body.classList.toggle("red", isRed(variant));
  await show(tournament);
  while (!tournament.finished_at) {
    await sleep(REFRESH_MS);
    const { version } = tournament;
    tournament = await api(path, null, { after: version });
    if (tournament.version !== version) await show(tournament);
  }
} catch (error) {
  byId("name").textContent = error.status === 404 ? "No such tournament" : "The tournament cannot be shown";
  byId("terms").textContent = error.message;
}
