// Building an answer by tapping: a card, an operation, a card. The server judges the result.

import { cardFaces, resultFace } from "./cards.js";
import { $, element } from "./dom.js";
import { _ } from "./language.js";

const gcd = (a, b) => (b ? gcd(b, a % b) : a < 0n ? -a : a);

// On exact fractions, as [numerator, denominator].
const OPERATIONS = {
  "+": ([a, b], [c, d]) => [a * d + c * b, b * d],
  "−": ([a, b], [c, d]) => [a * d - c * b, b * d],
  "×": ([a, b], [c, d]) => [a * c, b * d],
  "÷": ([a, b], [c, d]) => (c < 0n ? [-a * d, -b * c] : [a * d, b * c]),
};
const written = ([n, d]) => (d === 1n ? `${n}` : `${n}/${d}`).replace("-", "−");

function spell(left, op, right) {
  const isSum = (tile) => tile.op === "+" || tile.op === "−";
  const bracketLeft = isSum(left) && (op === "×" || op === "÷");
  const bracketRight = op === "÷" ? right.op : op !== "+" && isSum(right);
  const operand = (tile, bracket) => (bracket ? `(${tile.text})` : tile.text);
  return `${operand(left, bracketLeft)} ${op} ${operand(right, bracketRight)}`;
}

export class Board {
  constructor(faces, settings, { send, say }) {
    const cards = faces.map((face) => face.value);
    Object.assign(this, { settings, send, say, selected: null, op: null });
    const tiles = cardFaces(faces).map((face, i) => ({ face, text: `${cards[i]}`, value: [BigInt(cards[i]), 1n] }));
    this.history = [tiles]; // Each entry has a tile, or null, for each place on the table.
    this.places = cards.map((card, place) => Object.assign(element("button", "tile"), { onclick: () => this.tap(place) }));
    $("tiles").replaceChildren(...this.places);
    for (const button of $("operations").children) button.onclick = () => this.choose(button.value);
    $("undo").onclick = () => this.goBackTo(this.history.length - 1);
    $("reset").onclick = () => this.goBackTo(1);
    this.draw();
  }

  get tiles() {
    return this.history[this.history.length - 1];
  }

  tap(place) {
    if ($("controls").disabled) return;
    if (this.op && place !== this.selected) this.merge(this.selected, place);
    else this.selected = place === this.selected ? null : place;
    this.op = null;
    this.draw();
    const tile = this.tiles[this.selected];
    const alone = this.tiles.filter(Boolean).length === 1;
    if (!tile || (this.settings.every_card && !alone)) return;
    const { target } = this.settings;
    const value = written(tile.value);
    if (value === `${target}`) this.send(tile.text);
    else if (alone) this.say(_("That makes {value}, not {target}.", { value, target }));
  }

  choose(op) {
    if (this.selected === null) return this.say(_("Tap a card first."));
    this.op = op === this.op ? null : op;
    this.draw();
  }

  merge(from, to) {
    const [left, right] = [this.tiles[from], this.tiles[to]];
    const text = spell(left, this.op, right);
    const [n, d] = OPERATIONS[this.op](left.value, right.value);
    if (!d) return this.say(_("{text} divides by zero.", { text }));
    if (this.settings.whole && (n % d || n < 0n)) {
      return this.say(_("No step may give a fraction or a negative number."));
    }
    const value = [n / gcd(n, d), d / gcd(n, d)];
    const made = { value, text, op: this.op, face: resultFace(written(value), text) };
    this.history.push(this.tiles.map((tile, place) => (place === from ? null : place === to ? made : tile)));
    this.selected = to;
  }

  goBackTo(length) {
    this.history.length = Math.max(1, length);
    this.selected = this.op = null;
    this.say("");
    this.draw();
  }

  draw() {
    this.tiles.forEach((tile, place) => {
      const button = this.places[place];
      if (tile && button.firstChild !== tile.face) button.replaceChildren(tile.face);
      button.disabled = !tile;
      button.setAttribute("aria-pressed", place === this.selected);
    });
    for (const button of $("operations").children) {
      button.setAttribute("aria-pressed", button.value === this.op);
    }
    $("undo").disabled = $("reset").disabled = this.history.length === 1;
  }
}
