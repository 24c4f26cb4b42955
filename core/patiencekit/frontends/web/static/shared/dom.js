// Building elements. Strings always become text nodes, so nothing from a rule file is ever markup.

/** `h("button.primary", {title: "Deal", onclick}, "New")` */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

/** Only for drawings written in these modules. */
export function drawing(viewBox, markup) {
  const holder = document.createElement("template");
  holder.innerHTML = `<svg viewBox="${viewBox}" aria-hidden="true">${markup}</svg>`;
  return holder.content.firstChild;
}

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  ask: "M12 2.5a9.5 9.5 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.3v.2",
  watch: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  previous: "M18 5v14L8 12zM5 5v14",
  next: "M6 5v14l10-7zM19 5v14",
  faster: "M3 6v12l9-6zM12 6v12l9-6z",
  restart: "M4 4v5h5M4.5 9A8.3 8.3 0 1 1 4 14",
  deal: "M7 2.5h10a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2M12 8.5v7M8.5 12h7",
  rules: "M12 6C10 4.5 6 4 3 4.5v14c3-.5 7 0 9 1.5 2-1.5 6-2 9-1.5v-14C18 4 14 4.5 12 6v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
};

export function icon(name) {
  const svg = drawing("0 0 24 24", `<path d="${ICONS[name]}"/>`);
  svg.classList.add("icon");
  return svg;
}

/** A modal dialog that a click beside it closes. */
export function modal(className, title, ...children) {
  const close = () => dialog.close();
  const dialog = h(
    `dialog.${className}`,
    { "aria-label": title, onclick: (event) => event.target === dialog && close() },
    h(
      "div.sheet",
      {},
      h(
        "header",
        {},
        h("h2", {}, title),
        h("button.quiet", { "aria-label": "Close", onclick: close }, icon("close")),
      ),
      ...children,
    ),
  );
  return dialog;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
