// The drafts, each under a key of its own, and what happens when two tabs write one.
//
// A draft is `{id, name, text, template, deleted, at, stamp, writers}`. `stamp` names its last
// write, and `writers` counts the writes of each tab that led up to it. So a tab can tell whether
// what it finds in storage grew from its own work or was written over it.

import { recall } from "../../shared/storage.js";
import { erase, keysAfter, read, watch, withdraw, write } from "./store.js";

const DRAFT = "workshop-draft:";
const LAST = "workshop-last";
const RELEASED_KEYS = ["earlier-draft", "draft"];
const KEPT_WRITERS = 20;

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const isDraft = (draft) => typeof draft?.text === "string";
const TAB = newId();

/** The name in a rule file, if it has one. */
export function nameIn(text) {
  const written = text?.match(/^name: *(?:"(.+)"|'(.+)'|(\S.*?))(?: +#.*)? *$/im);
  return written?.slice(1).find(Boolean);
}

/** The name that it was given, or else the one in its text. */
export const titleOf = ({ name, text }) => name ?? nameIn(text) ?? "Untitled";

export class Drafts {
  /** The draft in the editor. */
  current = null;
  /** Called when another draft is opened. */
  onopen = () => {};
  /** Called when the open draft changes, here or in another tab. */
  onchange = () => {};
  /** Called with the two drafts that a conflict left: the other tab's, and this tab's. */
  onconflict = () => {};
  #writes = 0;
  /** By id, the stamp that storage had when this tab last looked, and what this tab last wrote. */
  #seen = new Map();
  #written = new Map();

  constructor() {
    watch(DRAFT, (id) => this.#catchUp(id));
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", () => this.current && this.#catchUp(this.current.id));
  }

  /** The latest first, with the deleted ones. */
  all() {
    const drafts = keysAfter(DRAFT).map((id) => read(DRAFT + id));
    return drafts.filter(isDraft).sort((a, b) => b.at - a.at);
  }

  get live() {
    return this.all().filter((draft) => !draft.deleted);
  }

  /** The draft of that id, or else the one that was last open in any tab. */
  resume(id) {
    const { live } = this;
    const withId = (id) => live.find((draft) => draft.id === id);
    return withId(id) ?? withId(read(LAST)) ?? live[0];
  }

  /** Make drafts of the two texts that the first release kept. */
  takeReleased() {
    for (const key of RELEASED_KEYS) {
      const text = recall(key);
      if (typeof text !== "string" || !text.trim()) continue;
      const { id } = this.#withText(text) ?? this.#create({ text });
      write(LAST, id);
      if (recall(DRAFT + id)) erase(key);
    }
  }

  open(id) {
    this.#catchUp(id);
    // Another tab may have deleted it for good since it was listed.
    this.current = read(DRAFT + id) ?? this.current;
    write(LAST, this.current.id);
    this.onopen();
  }

  /** Open a text as a draft. A `template` can be had again, so the next one takes its place. */
  start(given, { template = false, name = null } = {}) {
    const text = given.replace(/\r\n?/g, "\n");
    const left = this.resume(this.current?.id);
    const { id } = this.#withText(text) ?? this.#create({ text, template, name });
    if (left?.template && left.id !== id) this.forget(left.id);
    this.open(id);
  }

  write(text) {
    const mine = this.current;
    const theirs = this.#news(mine.id);
    if (theirs && ![mine.text, text].includes(theirs.text)) this.#part(theirs, text);
    else this.#save({ ...(theirs ?? mine), text, template: false, deleted: false, at: Date.now() });
  }

  /** Set a draft's `name`, or whether it is `deleted`. Either way it is no mere template now. */
  update(id, changes = {}) {
    this.#catchUp(id);
    const draft = read(DRAFT + id) ?? (id === this.current?.id && this.current);
    if (draft) this.#save({ ...draft, ...changes, template: false });
  }

  duplicate(draft) {
    return this.#create({ text: draft.text, name: `${titleOf(draft)} (copy)` });
  }

  forget(id) {
    this.#written.delete(id);
    erase(DRAFT + id);
  }

  #withText(text) {
    const { live } = this;
    return [this.resume(this.current?.id), ...live].find((draft) => draft?.text === text);
  }

  #create(fields) {
    return this.#save({ id: newId(), name: null, at: Date.now(), writers: {}, ...fields });
  }

  #save(changed) {
    const others = Object.entries(changed.writers).filter(([tab]) => tab !== TAB);
    const writers = Object.fromEntries([...others.slice(-KEPT_WRITERS), [TAB, ++this.#writes]]);
    const draft = { ...changed, writers, stamp: `${TAB}:${this.#writes}` };
    this.#written.set(draft.id, draft);
    if (write(DRAFT + draft.id, draft)) this.#seen.set(draft.id, draft.stamp);
    if (draft.id === this.current?.id) this.#show(draft);
    return draft;
  }

  /** What another tab has stored since this one last looked. */
  #news(id) {
    const draft = recall(DRAFT + id);
    if (!isDraft(draft) || draft.stamp === this.#seen.get(id)) return null;
    this.#seen.set(id, draft.stamp);
    return draft.stamp.startsWith(TAB) ? null : draft;
  }

  #catchUp(id) {
    const mine = this.#written.get(id);
    const theirs = this.#news(id);
    if (!theirs) return;
    const overwritten = mine && (theirs.writers[TAB] ?? 0) < mine.writers[TAB];
    if (overwritten && mine.text !== theirs.text) return this.#part(theirs, mine.text);
    this.#giveWay(id);
    if (id === this.current?.id) this.#show(theirs);
  }

  /** The other tab keeps the draft, and this tab's text goes on as a new one. */
  #part(theirs, text) {
    this.#giveWay(theirs.id);
    const mine = this.#create({ text, name: `${titleOf(theirs)} (second version)` });
    if (theirs.id === this.current?.id) this.open(mine.id);
    this.onconflict(theirs, mine);
  }

  #giveWay(id) {
    this.#written.delete(id);
    withdraw(DRAFT + id);
  }

  #show(draft) {
    this.current = draft;
    this.onchange();
  }
}
