// The picker: a first page of games, and all the others by family, by words and by chances.

import { ask, watchLoading } from "../shared/api.js";
import { counted, h, modal, sentence } from "../shared/dom.js";
import { setFavourite } from "./favourites.js";
import { Filters } from "./filters.js";
import { List } from "./list.js";
import { ALL, FEATURED, Offer } from "./offer.js";

const MEASURED = "These are rough figures, from a solver that sees every card.";
const NOTES = {
  winnable: "A game whose undecided deals could put it out of range is left out.",
  easiest: "Those with the most deals proved winnable lead.",
  hardest: "Those with the most deals proved lost lead.",
};

// The last reply to `variants`, so that the picker opens at once the next time.
let listing;

/** The id of the game that the player picks, or null. */
export function pickGame() {
  return new Picker().open();
}

class Picker {
  #filters = new Filters(() => this.#refresh());
  #list = new List();
  #status = h("p.unseen", { role: "status" });
  #alert = h("p.alert", { role: "alert" });
  #dialog = modal(
    "picker",
    "Choose a game",
    this.#filters.bar,
    this.#filters.groups,
    this.#list.element,
    this.#status,
    this.#alert,
  );
  #offer;
  // The last search: its query as text, and its games. Without a query, both are null.
  #asked = "null";
  #found = null;
  #loading;
  #searching;

  open() {
    const [dialog, closed] = [this.#dialog, new AbortController()];
    dialog.addEventListener("keydown", (event) => this.#key(event));
    this.#list.element.addEventListener("click", ({ target }) => this.#pick(target));
    this.#list.element.addEventListener("change", ({ target }) => this.#star(target));
    addEventListener("storage", () => this.#markStars(), { signal: closed.signal });
    document.body.append(dialog);
    dialog.showModal();
    // On a phone, the keyboard would cover the first page.
    if (matchMedia("(pointer: coarse)").matches) this.#list.element.focus();
    else this.#filters.search.focus();
    this.#loading = this.#load();
    return new Promise((picked) => {
      dialog.addEventListener("close", () => {
        closed.abort();
        this.#list.stop();
        dialog.remove();
        picked(dialog.returnValue || null);
      });
    });
  }

  async #load() {
    const before = listing;
    if (before) this.#take(before);
    else this.#showLoading();
    try {
      listing = await ask("variants");
    } catch (refusal) {
      if (!before) this.#showFailure(refusal, () => (this.#loading = this.#load()));
      return;
    }
    // The user's own files may have changed.
    if (JSON.stringify(listing) !== JSON.stringify(before)) this.#take(listing);
  }

  #take(reply) {
    if (!this.#dialog.open) return;
    this.#offer = new Offer(reply);
    this.#dialog.classList.toggle("few", this.#offer.isFew);
    this.#list.pictures.forget(reply.collections.own);
    this.#filters.fit(this.#offer);
    [this.#asked, this.#found] = ["null", null];
    this.#refresh();
    if (this.#filters.bar.hidden) this.#list.buttons[0]?.focus();
  }

  #refresh() {
    if (!this.#offer) return;
    this.#searching ??= this.#search().finally(() => (this.#searching = null));
    // The first page and the families need no request, so they never wait for one.
    if (!this.#filters.query) [this.#asked, this.#found] = ["null", null];
    if (this.#isAnswered) this.#show();
  }

  get #isAnswered() {
    return this.#asked === JSON.stringify(this.#filters.query);
  }

  /** One request at a time: what is typed meanwhile goes into the next. */
  async #search() {
    while (this.#dialog.open && this.#filters.query && !this.#isAnswered) {
      const { query } = this.#filters;
      this.#list.element.ariaBusy = "true";
      try {
        const { variants } = await ask("search", query);
        if (!this.#filters.query) break;
        [this.#asked, this.#found] = [JSON.stringify(query), variants];
      } catch (refusal) {
        if (!this.#filters.query) break;
        this.#asked = null;
        this.#showFailure(refusal, () => this.#refresh());
        break;
      }
      if (this.#dialog.open && this.#isAnswered) this.#show();
    }
  }

  #show() {
    this.#list.element.ariaBusy = null;
    this.#filters.count(this.#found);
    if (this.#filters.group === FEATURED) this.#showFirstPage();
    else this.#showGroup();
  }

  #showFirstPage() {
    const { games, isFew } = this.#offer;
    const link = (group, text) => this.#control(text, () => this.#filters.choose(group));
    const parts = this.#offer
      .sections()
      .map((section) => ({ ...section, beside: section.group && link(section.group, "Show all") }));
    if (!isFew) parts.push(h("p.message", {}, link(ALL, `Show all ${games.length} games`)));
    this.#list.show(...parts);
    this.#status.textContent = "";
  }

  #showGroup() {
    const { query, group } = this.#filters;
    const { title, games: members } = this.#offer.groups().get(group);
    const ids = new Set(members.map((game) => game.id));
    const games = this.#found?.filter((game) => ids.has(game.id)) ?? members;
    const count = counted(games.length, "game");
    if (!games.length) return this.#showNothing(group === ALL ? "" : ` in ${title}`);
    const notes = [query?.winnable && NOTES.winnable, NOTES[query?.sort]].filter(Boolean);
    this.#list.show({
      title: query && group === ALL ? "Matches" : title,
      beside: h("small", {}, count),
      note: notes.length > 0 && [MEASURED, ...notes].join(" "),
      games,
    });
    this.#status.textContent = count;
  }

  #showNothing(where) {
    const elsewhere = (this.#found ?? this.#offer.games).length;
    const way = elsewhere
      ? this.#control(`Show ${counted(elsewhere, "other game")}`, () => this.#filters.choose(ALL))
      : this.#control("Clear the search", () => this.#filters.clear());
    this.#say(`No game matches${where}.`, way);
  }

  #showLoading() {
    const progress = h("progress", { "aria-label": "Loading" });
    watchLoading(({ done, total }) => {
      // After the download the engine starts, and nobody knows how long that takes.
      if (done < total) progress.value = done / total;
      else progress.removeAttribute("value");
    });
    this.#say("Loading the games…", progress);
  }

  #showFailure(refusal, retry) {
    this.#say(sentence(refusal.message), this.#control("Try again", retry));
  }

  #say(text, control) {
    this.#list.element.ariaBusy = null;
    this.#list.show(h("p.message", {}, text, control));
    this.#status.textContent = text;
  }

  /** A button that replaces the list which it is in, and so must hand on the focus. */
  #control(text, act) {
    const onclick = () => {
      this.#list.element.focus();
      act();
    };
    return h("button", { onclick }, text);
  }

  #pick(target) {
    const button = target?.closest(".game:not([aria-disabled])");
    if (button) this.#dialog.close(button.value);
  }

  async #pickFirst() {
    if (!this.#offer) await this.#loading;
    await this.#searching;
    this.#pick(this.#list.buttons.find((button) => !button.ariaDisabled));
  }

  #star({ value, checked }) {
    const kept = setFavourite(value, checked);
    this.#alert.textContent = kept ? "" : "This browser will not store favourites.";
    this.#markStars();
  }

  /** The sections stay as they are, so that nothing moves under the pointer. */
  #markStars() {
    this.#list.markStars();
    if (this.#offer) this.#filters.count(this.#found);
  }

  #key(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { search } = this.#filters;
    const game = target.closest("li")?.firstChild;
    const opens = key === "ArrowDown" && (target === search || target === this.#list.element);
    let next = opens || (key === "Enter" && target.type === "radio") ? this.#list.buttons[0] : null;
    if (game) next = this.#list.neighbour(game, key) ?? (key === "ArrowUp" ? search : null);
    if (next) {
      next.focus();
      event.preventDefault();
    } else if (key === "Enter" && target === search) {
      this.#pickFirst();
      event.preventDefault();
    } else if (/^\S$/u.test(key) && !target.matches("select")) {
      // The letter then goes into the box.
      search.focus();
    }
  }
}
