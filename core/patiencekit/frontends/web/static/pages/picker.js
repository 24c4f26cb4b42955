// The list of games, by family, with a search over names, aliases and descriptions.

import { ask } from "../shared/api.js";
import { counted, h, modal, sentence } from "../shared/dom.js";

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();

/** How well a game answers a search: 0 is not at all. */
function score(game, query) {
  const names = [game.name, game.id, ...game.aliases].map(plain);
  const holdsAll = (text) => query.split(/\s+/).every((word) => text.includes(word));
  if (names.includes(query)) return 4;
  if (names.some((name) => name.startsWith(query))) return 3;
  if (holdsAll(names.join(" "))) return 2;
  return Number(holdsAll(plain([...names, game.family, game.description].join(" "))));
}

function sections(games, query) {
  if (query) {
    const scored = games.map((game) => [score(game, query), game]).filter(([points]) => points);
    const found = scored.sort((a, b) => b[0] - a[0]).map(([, game]) => game);
    return [[found.length ? counted(found.length, "game") : "No game matches", found]];
  }
  const families = new Map();
  for (const game of games) {
    const family = game.family || "Your games";
    families.set(family, [...(families.get(family) ?? []), game]);
  }
  // A family's namesake is the game that people look for, and large families are the known ones.
  const leads = (game) => Number(game.name === game.family);
  for (const members of families.values()) members.sort((a, b) => leads(b) - leads(a));
  const rank = ([, members]) =>
    members[0].family ? leads(members[0]) * 1000 + members.length : Infinity;
  return [...families].sort((a, b) => rank(b) - rank(a));
}

/** The id of the game that the player picks, or null. */
export function pickGame() {
  let games = [];
  const search = h("input", {
    type: "search",
    autofocus: true,
    placeholder: "Search by name, family or rule",
    "aria-label": "Search games",
  });
  const list = h("div.games", {}, "Loading…");
  const dialog = modal("picker", "Choose a game", search, list);
  const entry = ({ id, name, aliases, description, error }) =>
    h(
      "button",
      { disabled: Boolean(error), onclick: () => dialog.close(id) },
      h("b", {}, name),
      aliases.length > 0 && h("i", {}, ` ${aliases.join(", ")}`),
      h("small", {}, error ?? description),
    );
  const show = () => {
    const found = sections(games, plain(search.value.trim()));
    list.replaceChildren(
      ...found.flatMap(([title, members]) => [h("h3", {}, title), ...members.map(entry)]),
    );
    list.scrollTop = 0;
  };
  dialog.addEventListener("keydown", (event) => {
    const stops = [search, ...list.querySelectorAll("button:enabled")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === search) stops[1]?.click();
    else return;
    event.preventDefault();
  });
  ask("variants").then(
    ({ variants }) => {
      games = variants.sort((a, b) => a.name.localeCompare(b.name));
      search.addEventListener("input", show);
      show();
    },
    (refusal) => list.replaceChildren(sentence(refusal.message)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((picked) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      picked(dialog.returnValue || null);
    });
  });
}
