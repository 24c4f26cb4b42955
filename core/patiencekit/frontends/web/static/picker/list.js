// The entries, in sections. A long section is built as the player scrolls.

import { h } from "../shared/dom.js";
import { entry } from "./entry.js";
import { favourites } from "./favourites.js";
import { Pictures } from "./pictures.js";

const AT_ONCE = 36;

export class List {
  element = h("div.games", { tabindex: -1 });
  pictures = new Pictures(this.element);
  #ends = new IntersectionObserver(
    (changes) => changes.forEach(({ isIntersecting, target }) => isIntersecting && target.click()),
    { root: this.element, rootMargin: "400px" },
  );

  /** Each part is an element, or a section: `{title, games, beside, note}`. */
  show(...parts) {
    this.stop();
    this.element.replaceChildren(...parts.map((part) => (part.games ? this.#section(part) : part)));
    this.element.scrollTop = 0;
    this.markStars();
  }

  stop() {
    this.pictures.clear();
    this.#ends.disconnect();
  }

  markStars() {
    const starred = new Set(favourites());
    for (const star of this.element.querySelectorAll(".star input")) {
      star.checked = starred.has(star.value);
    }
  }

  get buttons() {
    return [...this.element.querySelectorAll(".game")];
  }

  /** The game that a key leads to from another, as they lie on the screen. */
  neighbour(button, key) {
    const { buttons } = this;
    const at = buttons.indexOf(button);
    const [before, after] = [buttons.slice(0, at).reverse(), buttons.slice(at + 1)];
    const from = button.parentElement.getBoundingClientRect();
    const inNextRow = (others) => {
      const boxes = others.map((other) => [other, other.parentElement.getBoundingClientRect()]);
      const top = boxes.find(([, box]) => box.top !== from.top)?.[1].top;
      const apart = ([, box]) => Math.abs(box.left - from.left);
      return boxes.filter(([, box]) => box.top === top).sort((a, b) => apart(a) - apart(b))[0]?.[0];
    };
    if (key === "ArrowUp" || key === "ArrowDown") {
      return inNextRow(key === "ArrowUp" ? before : after);
    }
    const [Home, End] = [buttons[0], buttons.at(-1)];
    return { ArrowLeft: before[0], ArrowRight: after[0], Home, End }[key];
  }

  #section({ title, games, beside, note }) {
    const list = h("ul", { "aria-label": title });
    const more = h("button.more", {}, "Show more");
    const extend = () => {
      const built = list.children.length;
      const entries = games.slice(built, built + AT_ONCE).map((game) => entry(game, this.pictures));
      list.append(...entries);
      if (more.matches(":focus")) entries[0].firstChild.focus();
      more.hidden = list.children.length === games.length;
      // Watching anew tells if it is still in view, as on a very tall screen.
      this.#ends.unobserve(more);
      if (!more.hidden) this.#ends.observe(more);
    };
    more.addEventListener("click", () => {
      extend();
      this.markStars();
    });
    extend();
    const heading = title && h("header", {}, h("h3", {}, title), beside);
    return h("section", {}, heading, note && h("small.note", {}, note), list, more);
  }
}
