// Building an answer by tapping: a card, an operation, a card. The server judges the result.

import { cardFaces, resultFace } from "../cards.js";
import { element, onPress } from "../dom.js";
import { _ } from "../language.js";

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
  constructor(faces, settings, { send, say, table }) {
    Object.assign(this, { settings, send, say, selected: null, op: null });
    this.part = (name) => table.querySelector(`.${name}`);
    const tiles = cardFaces(faces, settings.tiles).map((face, i) => {
      const [n, d = 1] = faces[i].value.split("/");
      const value = [BigInt(n), BigInt(d)];
      return { face, value, text: n < 0 || d > 1 ? `(${written(value)})` : n };
    });
    this.history = [tiles]; // Each entry has a tile, or null, for each place on the table.
    this.places = faces.map((face, place) => onPress(element("button", "tile"), () => this.tap(place)));
    const spread = element("div", "spread", ...this.places);
    spread.style.setProperty("--count", faces.length);
    spread.style.setProperty("--half", Math.ceil(faces.length / 2));
    this.part("tiles").replaceChildren(spread);
    for (const button of this.part("operations").children) onPress(button, () => this.choose(button.value));
    onPress(this.part("undo"), () => this.goBackTo(this.history.length - 1));
    onPress(this.part("reset"), () => this.goBackTo(1));
    onPress(this.part("stop"), () => (this.selected === null ? say(_("Tap a card first.")) : send(this.tiles[this.selected].text)));
    this.part("stop").hidden = !settings.nearness;
    this.draw();
  }

  get tiles() {
    return this.history[this.history.length - 1];
  }

  tap(place) {
    if (this.part("controls").disabled) return;
    if (this.op && place !== this.selected) this.merge(this.selected, place);
    else this.selected = place === this.selected ? null : place;
    this.op = null;
    this.draw();
    const tile = this.tiles[this.selected];
    const alone = this.tiles.filter(Boolean).length === 1;
    if (!tile || (this.settings.every_card && !alone)) return;
    const { target } = this.settings;
    const value = written(tile.value);
    if (value === `${target}`.replace("-", "−")) this.send(tile.text);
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
    for (const button of this.part("operations").children) {
      button.setAttribute("aria-pressed", button.value === this.op);
    }
    this.part("undo").disabled = this.part("reset").disabled = this.history.length === 1;
  }
}
