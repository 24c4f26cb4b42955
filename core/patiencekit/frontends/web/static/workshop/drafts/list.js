// The dialog that lists the drafts, to open, rename, duplicate, delete or restore them.

import { counted, h, modal } from "../../shared/dom.js";
import { titleOf } from "./drafts.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `starts` has the ways to a new draft by their labels. `remove` and `forget` take a draft. */
export function showDrafts(drafts, { starts, remove, forget }) {
  const list = h("div.draft-list");
  const closing = (act) => () => {
    dialog.close();
    act();
  };
  const ways = Object.entries(starts).map(([label, act]) =>
    h("button", { onclick: closing(act) }, label),
  );
  const dialog = modal("drafts", "Drafts", h("div.row", {}, ways), list);

  /** The keyboard stays with the draft that was acted on, wherever it has moved to. */
  function draw(focused) {
    const all = drafts.all();
    const deleted = all.filter((draft) => draft.deleted);
    list.replaceChildren(
      h("ul", {}, all.filter((draft) => !draft.deleted).map(liveRow)),
      ...(deleted.length ? [h("h3", {}, "Deleted"), h("ul", {}, deleted.map(deletedRow))] : []),
    );
    if (focused) (list.querySelector(`[data-id="${focused.id}"] button`) ?? ways[0]).focus();
  }

  const action = (draft, label, onclick) =>
    h("button.quiet", { "aria-label": `${label}: ${titleOf(draft)}`, onclick }, label);
  const change = (draft, label, act) =>
    action(draft, label, () => {
      act(draft);
      draw(draft);
    });
  const about = (draft) => [
    h("b", {}, titleOf(draft)),
    h(
      "small",
      {},
      `${WHEN.format(draft.at)} · ${counted(draft.text.trim().split("\n").length, "line")}`,
    ),
  ];

  function liveRow(draft) {
    const open = h("button.title", { onclick: closing(() => drafts.open(draft.id)) }, about(draft));
    const row = h(
      "li",
      { "data-id": draft.id, "aria-current": draft.id === drafts.current?.id && "true" },
      open,
      action(draft, "Rename", () => rename(row, draft)),
      change(draft, "Duplicate", () => drafts.duplicate(draft)),
      change(draft, "Delete", remove),
    );
    return row;
  }

  function deletedRow(draft) {
    const sure = () => confirm(`Delete “${titleOf(draft)}” for good?`) && forget(draft);
    return h(
      "li",
      { "data-id": draft.id },
      h("div.title", {}, about(draft)),
      change(draft, "Restore", () => drafts.update(draft.id, { deleted: false })),
      change(draft, "Delete for good", sure),
    );
  }

  function rename(row, draft) {
    const name = h("input", { "aria-label": "Name", value: titleOf(draft), maxlength: 80 });
    const onsubmit = (event) => {
      event.preventDefault();
      drafts.update(draft.id, { name: name.value.trim() || null });
      draw(draft);
    };
    const cancel = h("button.quiet", { type: "button", onclick: () => draw(draft) }, "Cancel");
    row.replaceChildren(h("form", { onsubmit }, name, h("button.primary", {}, "Save"), cancel));
    name.focus();
    name.select();
  }

  draw();
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
