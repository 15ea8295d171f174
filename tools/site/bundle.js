// @ts-check
// Print a script with all that it imports: node bundle.js ENTRY iife|esm

import { build } from "esbuild";

const [entry, format] = process.argv.slice(2);
await build({
  entryPoints: [entry],
  format: format === "esm" ? "esm" : "iife",
  bundle: true,
  minify: true,
  target: "es2022",
  external: ["node:*", "ws"],
  logLevel: "error",
});
