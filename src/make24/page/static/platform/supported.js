// @ts-check
// Tell a browser that is too old for the served page so. It is no module, as the oldest have none.

document.documentElement.className = "too-old";
try {
  document.querySelector(":is(a)"); // CSS.supports cannot ask this before iOS 14.5.
  if ("BigInt" in window && "replaceChildren" in document) document.documentElement.className = "";
} catch (_unknownSelector) {}
