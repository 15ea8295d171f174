declare const RELEASE: { files: string[]; version: string };

declare module "pyodide/pyodide.asm.mjs";
