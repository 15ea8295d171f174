// Building an answer by tapping: a card, an operation, a card. The server judges the result.

import { cardFaces, resultFace } from "../cards/cards.js";
import { element, onPress } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";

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
  // `workOut` may hold a step back until the player has given its result.
  constructor(faces, settings, { send, say, table, changed = () => {}, workOut = (step, then) => then() }) {
    Object.assign(this, { settings, send, say, workOut });
    this.selected = this.op = null;
    /** @type {[number, string, number][]} */
    this.taps = [];
    this.part = (name) => table.querySelector(`.${name}`);
    const tiles = cardFaces(faces, settings.tiles).map((face, i) => {
      const [n, d = 1] = faces[i].value.split("/");
      const value = [BigInt(n), BigInt(d)];
      return { face, value, text: n < 0 || d > 1 ? `(${written(value)})` : n };
    });
    this.history = [tiles]; // Each entry has a tile, or null, for each place on the table.
    this.places = faces.map((face, place) => onPress(element("button", "tile"), () => this.tap(place)));
    const spread = element("div", faces.length < 4 ? "spread few" : "spread", ...this.places);
    spread.style.setProperty("--count", faces.length);
    spread.style.setProperty("--half", Math.ceil(faces.length / 2));
    this.part("tiles").replaceChildren(spread);
    for (const button of this.part("operations").children) onPress(button, () => this.choose(button.value));
    onPress(this.part("undo"), () => this.goBackTo(this.history.length - 1));
    onPress(this.part("reset"), () => this.goBackTo(1));
    onPress(this.part("stop"), () => (this.selected === null ? say(_("Tap a card first."), "passing") : send(this.tiles[this.selected].text)));
    this.part("stop").hidden = !settings.nearness;
    this.draw();
    this.changed = changed;
  }

  get solved() {
    const left = this.tiles.filter(Boolean);
    return left.length === 1 && this.isTarget(left[0]);
  }

  isTarget(tile) {
    return written(tile.value) === `${this.settings.target}`.replace("-", "−");
  }

  label(place) {
    return written(this.tiles[place].value);
  }

  button(op) {
    return this.part("operations").querySelector(`[value="${op}"]`);
  }

  get tiles() {
    return this.history[this.history.length - 1];
  }

  tap(place) {
    if (this.part("controls").disabled) return;
    const { op } = this;
    this.op = null;
    this.say("");
    if (op && place !== this.selected) this.merge(this.selected, op, place);
    else this.select(place === this.selected ? null : place);
    this.draw();
  }

  select(place) {
    this.selected = place;
    const tile = this.tiles[place];
    if (!tile) return;
    const { target, every_card } = this.settings;
    const alone = this.tiles.filter(Boolean).length === 1;
    if (!this.isTarget(tile)) {
      if (alone) this.say(_("That makes {value}, not {target}.", { value: written(tile.value), target }));
    } else if (alone || !every_card) this.send(tile.text);
    else if (tile.op) this.say(_("That is {target}! Now use the other cards too.", { target }), "hint");
  }

  choose(op) {
    if (this.selected === null) return this.say(_("Tap a card first."), "passing");
    this.op = op === this.op ? null : op;
    this.draw();
  }

  merge(from, op, to) {
    const [left, right] = [this.tiles[from], this.tiles[to]];
    const text = spell(left, op, right);
    const [n, d] = OPERATIONS[op](left.value, right.value);
    if (!d) return this.say(_("{text} divides by zero.", { text }));
    const operand = ({ value }) => (value[0] < 0n || value[1] > 1n ? `(${written(value)})` : written(value));
    const question = `${operand(left)} ${op} ${operand(right)}`;
    if (!this.settings.negatives && n < 0n) return this.say(_("To take away, tap the bigger number first."));
    if (this.settings.whole && n % d && n < d) return this.say(_("To divide, tap the bigger number first."));
    if (this.settings.whole && n % d) return this.say(_("{question} is not a whole number.", { question }));
    const value = [n / gcd(n, d), d / gcd(n, d)];
    const made = { value, text, op, face: resultFace(written(value), text) };
    this.workOut({ question, value, result: written(value) }, () => {
      this.history.push(this.tiles.map((tile, place) => (place === from ? null : place === to ? made : tile)));
      this.taps.push([from, op, to]);
      this.select(to);
      this.draw();
    });
  }

  goBackTo(length) {
    this.history.length = Math.max(1, length);
    this.taps.length = this.history.length - 1;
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
    this.changed?.();
  }
}
