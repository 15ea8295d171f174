// @ts-check
// From a file, Chromium starts a classic worker far sooner than a module. Pyodide refuses one, which
// it knows by this function, as it could not import its parts there. We give it those ourselves.

Reflect.set(self, "importScripts", undefined);
