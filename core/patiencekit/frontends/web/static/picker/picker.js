// The list of games, by family, with a search over names, aliases and descriptions.

import { ask } from "../shared/api.js";
import { counted, h, modal, sentence } from "../shared/dom.js";

function byFamily(games) {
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
  let games;
  const search = h("input", {
    type: "search",
    autofocus: true,
    maxlength: 200,
    placeholder: "Search by name, family or rule",
    "aria-label": "Search games",
  });
  const list = h("div.games", {}, "Loading…");
  const dialog = modal("picker", "Choose a game", search, list);
  const entry = ({ id, name, aliases, description, error, winnability }) =>
    h(
      "button",
      { disabled: Boolean(error), onclick: () => dialog.close(id) },
      h("b", {}, name),
      aliases.length > 0 && h("i", {}, ` ${aliases.join(", ")}`),
      h("small", {}, error ?? description),
      winnability && h("small.share", { title: winnability.text }, winnability.label),
    );
  const show = (sections) => {
    list.replaceChildren(
      ...sections.flatMap(([title, members]) => [h("h3", {}, title), ...members.map(entry)]),
    );
    list.scrollTop = 0;
  };
  const sections = async (words) => {
    if (!words) {
      games ??= (await ask("variants")).variants.sort((a, b) => a.name.localeCompare(b.name));
      return byFamily(games);
    }
    const { variants } = await ask("search", { words });
    return [[variants.length ? counted(variants.length, "game") : "No game matches", variants]];
  };
  const refresh = async () => {
    const words = search.value.trim();
    const found = await sections(words).catch((refusal) => [[sentence(refusal.message), []]]);
    // Replies may come out of order.
    if (words === search.value.trim()) show(found);
  };
  const pickFirst = () => list.querySelector("button:enabled")?.click();
  let shown = refresh();
  search.addEventListener("input", () => {
    shown = refresh();
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [search, ...list.querySelectorAll("button:enabled")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === search) shown.then(pickFirst);
    else return;
    event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((picked) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      picked(dialog.returnValue || null);
    });
  });
}
