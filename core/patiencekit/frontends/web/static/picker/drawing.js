// A small picture of a dealt table, from a reply to `preview`. The felt is the canvas's ground.

import { shortName, suitOf } from "../board/cards.js";

// A card is drawn on a grid of 100 by 140.
const [WIDE, HIGH] = [100, 140];
const WIDEST_CARD = 0.15;
const MARGIN = 0.045;
const INKS = { hearts: "#c5202f", diamonds: "#c5202f", joker: "#6b2fa3" };
const FONT = '"Helvetica Neue", Arial, "Liberation Sans", sans-serif';

export function draw(canvas, { width, height, places, cards }) {
  const { clientWidth, clientHeight } = canvas;
  // Marks this small are smudged at one pixel to the point.
  const density = Math.max(devicePixelRatio, 2);
  const [w, h] = [clientWidth * density, clientHeight * density];
  Object.assign(canvas, { width: w, height: h });
  const margins = 2 * MARGIN * w;
  const scale = Math.min(
    (w - margins) / (width * WIDE),
    (h - margins) / (height * HIGH),
    (w * WIDEST_CARD) / WIDE,
  );
  const [left, top] = [(w - width * WIDE * scale) / 2, (h - height * HIGH * scale) / 2];
  const pen = canvas.getContext("2d");
  const goTo = ({ x, y }) =>
    pen.setTransform(scale, 0, 0, scale, left + x * WIDE * scale, top + y * HIGH * scale);
  pen.lineWidth = 4;
  pen.textAlign = "center";
  for (const place of places) {
    goTo(place);
    plate(pen, 2, "#00000024", "#ffffff47");
  }
  for (const laid of cards) {
    goTo(laid);
    plate(pen, 0, "#fffdf7", "#00000073");
    if (laid.card) face(pen, laid.card);
    else plate(pen, 8, "#2b4c92", "#23407c");
  }
}

function plate(pen, inset, fill, edge) {
  pen.beginPath();
  pen.roundRect(inset, inset, WIDE - 2 * inset, HIGH - 2 * inset, 12 - inset);
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge });
  pen.fill();
  pen.stroke();
}

function face(pen, card) {
  const [suit, name] = [suitOf(card), shortName(card)];
  // The selector asks for a letter, where a phone would draw an emoji.
  const [rank, pip] = suit === "joker" ? ["★", "★"] : [name.slice(0, -1), `${name.at(-1)}\ufe0e`];
  pen.fillStyle = INKS[suit] ?? "#1b2029";
  pen.font = `700 44px ${FONT}`;
  pen.fillText(rank, 22, 40, 34);
  pen.fillText(pip, 76, 39);
  pen.font = `80px ${FONT}`;
  pen.fillText(pip, 50, 128);
}

/** Give back the memory of a picture that is out of view. */
export function erase(canvas) {
  Object.assign(canvas, { width: 0, height: 0 });
}
