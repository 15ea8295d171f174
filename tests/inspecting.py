"""What is wrong with the screen that a page shows: by axe-core, and by where its parts are."""

from pathlib import Path

AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"

# axe cannot judge text on a gradient, so the table takes the colour of its least contrast.
VIOLATIONS = """async () => {
  const root = document.documentElement;
  const colours = getComputedStyle(root).getPropertyValue("--table").match(/#\\w+/g) ?? [];
  root.style.setProperty("--table", root.dataset.theme === "dark" ? colours[0] : colours[1]);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  root.style.removeProperty("--table");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""

FAULTS = """async (main) => {
  for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const styles = new Map();
  const style = (part) => {
    if (!styles.has(part)) {
      const { overflowX, overflowY, textOverflow, position, fontSize } = getComputedStyle(part);
      styles.set(part, { overflowX, overflowY, textOverflow, position, fontSize });
    }
    return styles.get(part);
  };
  const shown = (part) => part.checkVisibility({ visibilityProperty: true });
  const ancestors = (part) =>
    part ? [part, ...(part === root ? [] : ancestors(part.parentElement))] : [];
  const named = (part) =>
    `${ancestors(part).find(({ id }) => id)?.id} ${part.localName}.${part.className}`;
  const scrollers = [root, ...root.querySelectorAll("*")].filter(
    (part) => part.checkVisibility() && style(part).overflowY === "auto",
  );
  const SLACK = 2;

  for (const part of scrollers) part.scrollTop = 0;
  const wanted = main ? [...document.querySelectorAll(main)].filter(shown) : [];
  if (main && !wanted.length) faults.push(`missing: ${main}`);
  for (const part of wanted) {
    const { left, top, width, height } = part.getBoundingClientRect();
    const seen = [0.1, 0.9].every((down) =>
      part.contains(document.elementFromPoint(left + width / 2, top + height * down)),
    );
    if (!seen) faults.push(`out of sight: ${named(part)}`);
    if (part.matches(".tile") && width < 36) faults.push(`too small: ${named(part)}`);
  }

  const pieces = () => {
    const found = [
      ...root.querySelectorAll("button, .button, input, select, textarea, img, .card"),
    ].filter(shown).map((part) => ({ part, box: part.getBoundingClientRect() }));
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (!text.data.trim() || !shown(text.parentElement)) continue;
      if (text.parentElement.closest(".card, textarea, svg")) continue;
      const range = new Range();
      range.selectNodeContents(text);
      for (const { x, y, width, height } of range.getClientRects()) {
        // Letters fill only the middle of their line.
        found.push({
          part: text.parentElement,
          text,
          box: new DOMRect(x, y + height / 5, width, height * 0.6),
        });
      }
    }
    const floating = ".spoken, #fan, #notice, #toasts, #delay";
    return found.filter(({ part, box }) => box.width && !part.closest(floating));
  };

  for (const { part, text, box } of pieces()) {
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const outer of ancestors(text ? part : part.parentElement)) {
      const { overflowX, overflowY, textOverflow, position } = style(outer);
      if (textOverflow === "ellipsis") break;
      const holds = outer === root || outer.matches("button, .button");
      const edge = outer.getBoundingClientRect();
      scrollsAcross ||= outer.matches(".scrolling");
      const across =
        !scrollsAcross &&
        (holds || overflowX !== "visible") &&
        (box.left < edge.left - SLACK || box.right > edge.right + SLACK);
      const above =
        !scrollsDown && (holds || overflowY !== "visible") && box.top < edge.top - SLACK;
      scrollsDown ||= overflowY === "auto";
      const below =
        !scrollsDown && (holds || overflowY === "hidden") && box.bottom > edge.bottom + SLACK;
      if (across || above || below) faults.push(`clipped: ${named(part)} by ${named(outer)}`);
      if (position === "fixed") break;
    }
    if (text && parseFloat(style(part).fontSize) < 10.5) faults.push(`tiny: ${named(part)}`);
  }

  // What sticks to the bottom may lie over the rest, but not once that is scrolled to its end.
  for (const part of scrollers) part.scrollTop = part.scrollHeight;
  const inView = pieces().map(({ part, box }) => {
    const frames = ancestors(part).filter(
      (outer) => outer.localName !== "main" && style(outer).overflowY !== "visible",
    );
    const boxes = [box, ...frames.map((outer) => outer.getBoundingClientRect())];
    const [left, top] = ["left", "top"].map((side) =>
      Math.max(...boxes.map((one) => one[side])),
    );
    const [right, bottom] = ["right", "bottom"].map((side) =>
      Math.min(...boxes.map((one) => one[side])),
    );
    return { part, left, top, right, bottom, inMain: Boolean(part.closest("main")) };
  });
  inView.forEach((a, place) => {
    for (const b of inView.slice(0, place)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= SLACK || down <= SLACK || a.inMain !== b.inMain) continue;
      if (!a.part.contains(b.part) && !b.part.contains(a.part))
        faults.push(`overlap: ${named(a.part)} and ${named(b.part)}`);
    }
  });
  for (const part of scrollers) part.scrollTop = 0;
  return [...new Set(faults)];
}"""


def violations(page):
    """Of WCAG 2.2, levels A and AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(VIOLATIONS)


def layout_faults(page, main):
    """Overlaps, clipping, and whatever of the selector `main` cannot be seen without scrolling."""
    return page.evaluate(FAULTS, main)
