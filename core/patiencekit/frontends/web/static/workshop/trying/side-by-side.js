// One deal in two games, over the page. A narrow screen shows one of the two at a time.

import { h, modal } from "../../shared/dom.js";

/** Each side is `{name, source, winnable}`, where `source` is what a table opens. */
export function showSideBySide(deal, sides) {
  const caption = ({ name, winnable }) => `${name}: ${winnable ? "can" : "cannot"} be won`;
  const tables = sides.map(() => h("patience-table", { forgetful: true }));
  const sections = sides.map((side, place) =>
    h("section", {}, h("h3", {}, caption(side)), tables[place]),
  );
  const switches = sides.map((side, place) =>
    h("button", { onclick: () => bringForward(place) }, caption(side)),
  );

  function bringForward(front) {
    sections.forEach((section, place) => section.classList.toggle("behind", place !== front));
    switches.forEach((button, place) => button.setAttribute("aria-pressed", place === front));
  }

  const dialog = modal(
    "side-by-side",
    `Deal ${deal} in both games`,
    h("div.switches", {}, switches),
    h("div.sides", {}, sections),
  );
  bringForward(sides.findIndex(({ winnable }) => winnable));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  sides.forEach((side, place) => {
    // The verdict is about one deal, and a player may ask for another.
    tables[place].addEventListener("patience-deal", ({ detail }) => {
      const text = detail.deal === String(deal) ? caption(side) : `${side.name}: another deal`;
      sections[place].firstChild.textContent = switches[place].textContent = text;
    });
    tables[place].open({ ...side.source, deal });
  });
}
