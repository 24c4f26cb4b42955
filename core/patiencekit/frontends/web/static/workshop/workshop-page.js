// The workshop: the draft's text is the one truth, and the form, the problems and the table follow.

import { pickGame } from "../picker/picker.js";
import { ask, watchLoading } from "../shared/api.js";
import { h, icon, sentence } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { BLANK } from "./drafts/blank.js";
import { Drafts, titleOf } from "./drafts/drafts.js";
import { download, textOf } from "./drafts/files.js";
import { showDrafts } from "./drafts/list.js";
import { watchUnsaved } from "./drafts/store.js";
import { Tabs, keepInHistory } from "./tabs.js";
import { Measurer } from "./trying/measure.js";
import { Preview } from "./trying/preview.js";
import { Tuner } from "./trying/tune.js";
import { Editor } from "./writing/editor.js";
import { Form } from "./writing/form.js";
import { Parent } from "./writing/parent.js";
import { Suggestions } from "./writing/suggestions.js";

const TYPING_MS = 250;
const RETRY_MS = 2000;

const parts = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((part) => [part.id, part]),
);
const drafts = new Drafts();
const tabs = new Tabs(parts.tabs);
const editor = new Editor(parts);
const suggestions = new Suggestions(editor, parts);
const form = new Form(parts, editor, drafts);
const parent = new Parent(parts);
const preview = new Preview(parts);
const measurer = new Measurer(parts, drafts);
const tuner = new Tuner(parts, drafts, { here: applyProposal, asDraft: draftProposal });
const jobs = [measurer.runs, tuner.runs];
let timer = null;

/** With no `text`, the last notice goes. */
function tell(text, label, act) {
  const close = h(
    "button.quiet",
    { "aria-label": "Dismiss", onclick: () => tell() },
    icon("close"),
  );
  const onclick = () => {
    tell();
    act();
  };
  const action = label ? [h("button", { onclick }, label)] : [];
  parts.notice.replaceChildren(...(text ? [h("p", {}, text), ...action, close] : []));
}

function checkIn(milliseconds) {
  preview.wait();
  clearTimeout(timer);
  timer = setTimeout(check, milliseconds);
}

async function check() {
  const rules = editor.text;
  const reply = await ask("check", { rules }).catch(({ code, message }) => ({
    problems: [{ message }],
    offline: code === "offline",
  }));
  if (rules !== editor.text) return;
  if (reply.offline) checkIn(RETRY_MS);
  editor.report(reply.problems, reply.warnings);
  follow(reply.problems.length ? null : { ...reply, rules });
}

/** `checked` is null while the rules are not known to be sound. */
function follow(checked) {
  parts.play.disabled = !checked;
  form.show(checked?.settings);
  // The parent's rules stay in view while an error is being mended.
  if (checked) parent.show(checked.extends, checked.parent_yaml);
  for (const follower of [preview, measurer, tuner]) follower.show(checked);
}

function showTitle() {
  parts.title.textContent = titleOf(drafts.current);
  document.title = `${parts.title.textContent} · Workshop · patiencekit`;
}

function begin(text, options) {
  drafts.start(text, options);
  tabs.open("writing");
}

/** Whether it could be had. */
async function startFrom(variant) {
  try {
    begin((await ask("describe", { variant })).template, { template: true });
    return true;
  } catch (refusal) {
    if (!drafts.current) resume();
    tell(sentence(refusal.message));
    return false;
  }
}

function resume() {
  const draft = drafts.resume(history.state?.draft);
  if (draft) drafts.open(draft.id);
  else begin(BLANK, { template: true });
}

function applyProposal(rules) {
  editor.replace(rules);
  tabs.open("writing");
  parts.undo.focus();
  form.say("The proposal is applied. Undo takes it back.");
}

function draftProposal(rules) {
  begin(rules, { name: `${titleOf(drafts.current)} (tuned)` });
}

function remove({ id }) {
  for (const runs of jobs) runs.cancel(id);
  drafts.update(id, { deleted: true });
  if (id === drafts.current?.id) resume();
}

function forget({ id }) {
  for (const owner of [...jobs, drafts]) owner.forget(id);
}

const starts = {
  "Blank game": () => begin(BLANK, { template: true }),
  "Start from…": async () => {
    const variant = await pickGame();
    if (variant) await startFrom(variant);
  },
  "Open a file": () => parts.file.click(),
};

async function openAddressed() {
  const from = new URLSearchParams(location.search).get("from");
  const given = new URLSearchParams(location.hash.slice(1)).get("rules");
  if (given != null) begin(given);
  else if (!from) resume();
  else if (!(await startFrom(from))) return;
  // A reload must bring back the draft, not the game that it began from.
  history.replaceState(history.state, "", location.pathname);
}

drafts.onopen = () => {
  keepInHistory({ draft: drafts.current.id });
  tell();
  showTitle();
  suggestions.close();
  editor.load(drafts.current);
  editor.report([]);
  form.say();
  form.clear();
  preview.clear();
  parent.show(null, null);
  follow(null);
  for (const runs of jobs) runs.resume();
  checkIn(0);
};
drafts.onchange = () => {
  const { id, text, deleted } = drafts.current;
  const restore = () => drafts.update(id, { deleted: false });
  showTitle();
  if (deleted) tell("This draft was deleted in another tab.", "Restore it", restore);
  if (text === editor.text) return;
  editor.load(drafts.current);
  checkIn(TYPING_MS);
};
drafts.onconflict = (theirs, mine) =>
  tell(
    `Another tab changed this draft at the same time, so both are kept. This tab's is now “${titleOf(mine)}”.`,
    "Open the other",
    () => drafts.open(theirs.id),
  );
editor.onchange = (typed) => {
  form.say();
  drafts.write(editor.text);
  checkIn(typed ? TYPING_MS : 0);
};
tabs.onopen = () => measurer.offerRivals();

watchUnsaved((unsaved) => (parts.unsaved.hidden = !unsaved));
addEventListener("beforeunload", (event) => !parts.unsaved.hidden && event.preventDefault());
addEventListener("hashchange", openAddressed);
watchLoading(({ done, total }) => {
  Object.assign(parts.loading, { max: total, value: done, hidden: done >= total });
});

for (const name of ["undo", "redo"]) parts[name].append(icon(name));
parts.suggest.append(icon("hint"));
parts.drafts.addEventListener("click", () => showDrafts(drafts, { starts, remove, forget }));
parts.start.addEventListener("click", starts["Start from…"]);
parts.file.addEventListener("change", async () => {
  const [file] = parts.file.files;
  parts.file.value = "";
  if (!file) return;
  await textOf(file).then(begin, ({ message }) =>
    tell(`${file.name} was not opened. ${sentence(message)}`),
  );
});
parts.download.addEventListener("click", async () => {
  if (drafts.current) tell(await download(drafts.current));
});
parts.play.addEventListener("click", () =>
  location.assign(linkTo({ rules: editor.text }, parts.table.position?.deal)),
);

drafts.takeReleased();
await openAddressed();
