// The game page: a table, the picker, and an address that always names the deal in play.

import "../patience-table.js";
import { sentence } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { pickGame } from "../picker/picker.js";

const table = document.querySelector("patience-table");
const choose = document.querySelector("#choose");
const begin = document.querySelector("#begin");
const missing = document.querySelector("#missing");
// An exported site has no workshop.
const workshop = document.querySelector("#workshop");
// A site with one game has nothing to choose from.
const { onlyGame } = document.querySelector("main").dataset;

function addressed() {
  const query = new URLSearchParams(location.search);
  const rules = new URLSearchParams(location.hash.slice(1)).get("rules");
  const variant = query.get("game") ?? onlyGame ?? recall("game");
  return { variant, rules, deal: query.get("deal") || null };
}

async function openAddressed() {
  const wanted = addressed();
  if (wanted.variant || wanted.rules) await table.open(wanted);
  else await chooseGame();
}

/** `why` is shown over the picker, which would hide the table's own message. */
async function chooseGame(why) {
  const picked = pickGame();
  missing.textContent = why;
  missing.togglePopover(Boolean(why));
  const variant = await picked;
  missing.togglePopover(false);
  begin.hidden = Boolean(variant || table.position);
  if (!variant) return;
  await table.open({ variant });
  table.focus();
}

table.addEventListener("patience-error", ({ detail: { code, message } }) => {
  begin.hidden = Boolean(table.position);
  // A link's rules that do not load can be mended there.
  if (workshop && code === "bad-rules" && !table.position) workshop.hash = location.hash;
  if (code === "unknown-variant" && !table.position) chooseGame(sentence(message));
});

table.addEventListener("patience-deal", ({ detail: { name, deal, link, variant } }) => {
  const { hash } = new URL(link);
  choose.textContent = name;
  document.title = `${name}, deal ${deal} · patiencekit`;
  begin.hidden = true;
  if (workshop) workshop.href = `workshop${hash || `?from=${encodeURIComponent(variant)}`}`;
  if (!hash) remember("game", variant);
  // Back leads to the deal before, as it was left.
  const first = history.state == null || history.state.link === link;
  history[first ? "replaceState" : "pushState"]({ link }, "", link);
});

for (const button of [choose, begin]) button.addEventListener("click", () => chooseGame());
addEventListener("popstate", openAddressed);
await openAddressed();
if (table.position) table.focus();
