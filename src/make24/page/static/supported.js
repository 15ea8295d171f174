// @ts-check
// Tell a browser that is too old for the served page so. It is no module, as the oldest have none.

if (!("BigInt" in window && "replaceChildren" in document && CSS.supports("selector(:is(a))"))) {
  document.documentElement.className = "too-old";
}
