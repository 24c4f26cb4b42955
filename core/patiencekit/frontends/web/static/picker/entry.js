// One game in the list: a button with its picture, its name and its chances, and a star.

import { drawing, h } from "../shared/dom.js";

const STAR = `<path d="m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z"/>`;

let made = 0;

/** The button's `value` is the game's id, and so is the star's. */
export function entry({ id, name, aliases, description, error, winnability }, pictures) {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const about = h("small.about", { title: description }, description);
  const alias = aliases.length > 0 && h("i", {}, `Also ${aliases.join(", ")}`);
  const details = h(
    "span.details",
    { id: `picker-details-${made++}` },
    alias,
    about,
    winnability && chances(winnability),
  );
  const button = h(
    "button.game",
    {
      value: id,
      "aria-label": name,
      "aria-describedby": details.id,
      // Unlike `disabled`, this lets the keyboard reach it to hear why.
      "aria-disabled": error && "true",
    },
    canvas,
    h("b", {}, name),
    details,
  );
  const failed = (why) => {
    about.textContent = about.title = why;
    button.classList.add("failed");
  };
  if (error) failed(error);
  else pictures.watch(canvas, id, failed);
  const star = h("input", { type: "checkbox", value: id, "aria-label": `Favourite: ${name}` });
  const label = h("label.star", { title: "Favourite" }, star, drawing("0 0 24 24", STAR));
  return h("li", {}, button, label);
}

/** The words, and a bar of the deals that were won, left undecided and lost. */
function chances({ label, text, deals, winnable, unknown }) {
  const bar = h("span.bar");
  bar.style.setProperty("--won", `${(100 * winnable) / deals}%`);
  bar.style.setProperty("--not-lost", `${(100 * (winnable + unknown)) / deals}%`);
  return h("small.share", { title: text }, bar, label);
}
