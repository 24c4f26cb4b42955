// Rule files on their way into the workshop and out of it.

import { Refusal, ask } from "../../shared/api.js";
import { h, sentence } from "../../shared/dom.js";
import { titleOf } from "./drafts.js";

/** In UTF-32, which also begins with a mark. */
const MOST_BYTES_A_CHARACTER = 4;

/** The text of a File. Throws a Refusal. */
export async function textOf(file) {
  const most = (await ask("about")).limits.rules_characters;
  if (file.size > (most + 1) * MOST_BYTES_A_CHARACTER) {
    throw new Refusal({ code: "over-limit", message: `rules may have at most ${most} characters` });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return (await ask("upload", { file: btoa(binary) })).rules;
}

/** Resolves to what the designer should know of the file, or null. It saves even broken rules. */
export async function download(draft) {
  const { rules, note } = await ask("download", { rules: draft.text }).catch((refusal) => ({
    rules: draft.text,
    note: `The file is as you typed it, and may not work elsewhere. ${
      refusal.code === "bad-rules" ? "Its rules have errors." : sentence(refusal.message)
    }`,
  }));
  const words = titleOf(draft)
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  const href = URL.createObjectURL(new Blob([rules], { type: "application/yaml" }));
  h("a", { href, download: `${words?.join("-") ?? "my-game"}.yaml` }).click();
  URL.revokeObjectURL(href);
  return note;
}
