// @ts-check
// An explanation, and watching it on the cards a line at a time.

import { announce } from "../../platform/announcing.js";
import { element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { cardFaces, resultFace, signed } from "../cards/cards.js";

/** @typedef {{cards: HTMLElement, lines: HTMLElement, button: HTMLButtonElement}} Parts */

export class Walkthrough {
  /** How many lines have been watched. With none, the cards are as dealt and every line shows. */
  seen = 0;

  /**
   * @param {Parts} parts
   * @param {HandView} hand
   * @param {LineView[]} lines
   * @param {() => void} [moved]
   */
  constructor(parts, hand, lines, moved = () => {}) {
    this.parts = parts;
    this.hand = hand;
    this.lines = lines;
    this.moved = moved;
    parts.lines.hidden = parts.button.hidden = !lines.length;
    parts.button.onclick = () => this.advance();
    this.deal();
    this.draw();
  }

  get finished() {
    return this.seen === this.lines.length;
  }

  deal() {
    const faces = cardFaces(this.hand.faces, this.hand.tiles);
    this.parts.cards.classList.toggle("many", faces.length > 4);
    this.parts.cards.replaceChildren(...faces.map((/** @type {Node} */ face) => element("span", "place", face)));
  }

  hideLines() {
    for (const sentence of this.parts.lines.children) sentence.classList.add("to-come");
  }

  advance() {
    if (this.finished) {
      this.seen = 0;
      this.deal();
    }
    const { text, places, step } = this.lines[this.seen];
    announce(signed(text));
    this.seen += 1;
    const table = [...this.parts.cards.children];
    if (step) {
      table[places[0]].classList.add("used");
      table[places[1]].replaceChildren(resultFace(signed(step.result), signed(step.question)));
    }
    const lit = step ? places.slice(1) : places;
    for (const [number, place] of table.entries()) place.classList.toggle("pointed", lit.includes(number));
    this.draw();
    this.parts.cards.scrollIntoView({ block: "nearest" });
    this.moved();
  }

  draw() {
    const sentences = this.lines.map(({ text, step }, number) => {
      const sentence = element("span", step ? "step" : "", signed(text));
      sentence.classList.toggle("now", number + 1 === this.seen);
      sentence.classList.toggle("to-come", this.seen > 0 && number >= this.seen);
      return sentence;
    });
    this.parts.lines.replaceChildren(...sentences);
    const whileWatching = this.finished ? _("Watch again") : _("Next step");
    this.parts.button.textContent = this.seen ? whileWatching : _("Watch it");
  }
}
