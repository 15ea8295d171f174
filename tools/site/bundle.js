// @ts-check
// Print a script with all that it imports: node bundle.js ENTRY

import { build } from "esbuild";

await build({
  entryPoints: [process.argv[2]],
  format: "iife",
  bundle: true,
  define: { "import.meta.url": '"file:///"' },
  banner: { js: '"use strict";' },
  minify: true,
  target: "es2022",
  external: ["node:*", "ws"],
  logLevel: "error",
});
