// The workshop: the text is the one truth, and the form, the problems and the table follow it.

import "../patience-table.js";
import { pickGame } from "../picker/picker.js";
import { ask } from "../shared/api.js";
import { capital, h, sentence } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { recall, remember } from "../shared/storage.js";
import { Editor } from "./editor.js";
import { Measurer } from "./measure.js";

const TYPING_MS = 250;
const WORDS = { true: "Yes", false: "No" };

const parts = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((part) => [part.id, part]),
);
const table = document.querySelector("patience-table");
const editor = new Editor(parts.text, parts.lines, parts.problems);
const measurer = new Measurer(parts);
let timer = null;
let name = "My game";
let editing = Promise.resolve();

function complain(refusal) {
  parts.notice.replaceChildren(sentence(refusal.message));
}

async function check() {
  const rules = editor.text;
  clearTimeout(timer);
  const checked = await ask("check", { rules }).catch(({ message }) => ({
    problems: [{ message }],
  }));
  if (rules !== editor.text) return;
  const sound = checked.problems.length === 0;
  editor.report(checked.problems, "The rules are sound, and are on the table.", checked.warnings);
  parts.play.disabled = parts.measure.disabled = !sound;
  table.classList.toggle("stale", !sound);
  if (!sound) return;
  name = checked.name;
  showSettings(checked.settings);
  // The same deal after every change shows what the change does.
  await table.open({ rules, deal: table.position?.deal ?? 1 });
}

function changed() {
  remember("draft", editor.text);
  measurer.noteText(editor.text);
}

function showSettings(settings) {
  const focused = document.activeElement?.name;
  const field = ({ key, label, value, choices }) => {
    const option = (choice) =>
      h(
        "option",
        { value: choice, selected: choice === value },
        WORDS[choice] ?? capital(choice.replaceAll("-", " ")),
      );
    const onchange = ({ target }) => (editing = editing.then(() => edit(key, target.value)));
    const options = value == null ? h("option", {}, "See the text") : choices.map(option);
    return h(
      "label.field",
      {},
      label,
      h("select", { name: key, disabled: value == null, onchange }, options),
    );
  };
  parts.settings.replaceChildren(...settings.map(field));
  [...parts.settings.querySelectorAll("select")].find((select) => select.name === focused)?.focus();
}

async function edit(key, value) {
  try {
    editor.text = (await ask("edit", { rules: editor.text, key, value })).rules;
    parts.notice.replaceChildren();
  } catch (refusal) {
    complain(refusal);
  }
  changed();
  await check();
}

/** Put other rules in the editor. The draft that they replace can be had back. */
async function replace(rules) {
  const before = editor.text;
  const worked = before.trim() && before !== rules && before !== recall("template");
  if (worked) remember("earlier-draft", before);
  const back = h(
    "button",
    { onclick: () => replace(recall("earlier-draft") ?? before) },
    "Bring it back",
  );
  parts.notice.replaceChildren(...(worked ? ["Your earlier draft was put aside. ", back] : []));
  editor.text = rules;
  changed();
  await check();
}

async function startFrom(variant) {
  try {
    const { template } = await ask("describe", { variant });
    await replace(template);
    remember("template", template);
  } catch (refusal) {
    complain(refusal);
  }
}

async function pick() {
  const variant = await pickGame();
  if (variant) await startFrom(variant);
}

/** As the engine reads a file: UTF-16 by its mark, else UTF-8, else Windows-1252. */
function decode(bytes) {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function download() {
  const stem =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "my-game";
  const href = URL.createObjectURL(new Blob([editor.text], { type: "application/yaml" }));
  h("a", { href, download: `${stem}.yaml` }).click();
  URL.revokeObjectURL(href);
}

parts.text.addEventListener("input", () => {
  changed();
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_MS);
});
parts.start.addEventListener("click", pick);
parts.upload.addEventListener("click", () => parts.file.click());
parts.file.addEventListener("change", async () => {
  const [file] = parts.file.files;
  if (file) await replace(decode(new Uint8Array(await file.arrayBuffer())));
  parts.file.value = "";
});
parts.download.addEventListener("click", download);
parts.measure.addEventListener("click", () => measurer.measure(editor.text));
parts.play.addEventListener("click", () =>
  location.assign(linkTo({ rules: editor.text }, table.position?.deal)),
);

const from = new URLSearchParams(location.search).get("from");
const given = new URLSearchParams(location.hash.slice(1)).get("rules");
// A reload must bring back the draft, not the game that it began from.
history.replaceState(null, "", location.pathname);
editor.text = recall("draft") ?? "";
if (given != null) await replace(given);
else if (from) await startFrom(from);
else await (editor.text ? check() : pick());
