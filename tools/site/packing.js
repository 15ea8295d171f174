// @ts-check
// Packing and unpacking the engine's parts, in the worker.

/** @param {string | ArrayBuffer} part gzipped, and in base64 if it is text */
export function unpacking(part) {
  const bytes = typeof part === "string" ? fromBase64(part) : part;
  // Not through a Blob, which WebKit may not read in the worker of a file.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } }); // or it would not compile
}

/** @param {string | ArrayBuffer} part */
export const unpacked = async (part) => new Uint8Array(await unpacking(part).arrayBuffer());

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  const native = Reflect.get(Uint8Array, "fromBase64");
  if (native) return native(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/**
 * An archive, as compile.py writes one, is a line of JSON with each file's size, then their bytes.
 * @param {Uint8Array<ArrayBuffer>} archive
 * @returns {Generator<[string, Uint8Array<ArrayBuffer>]>}
 */
export function* filesIn(archive) {
  let at = archive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    yield [path, archive.subarray(at, at + size)];
    at += size;
  }
}

/**
 * Filled up to whole words, with one to spare at the end.
 * @param {Record<string, Uint8Array>} files
 */
export function archiveOf(files) {
  const sizes = Object.entries(files).map(([path, bytes]) => [path, bytes.length]);
  const pieces = [new TextEncoder().encode(`${JSON.stringify(sizes)}\n`), ...Object.values(files)];
  const archive = new Uint8Array(4 + 4 * Math.ceil(pieces.reduce((size, piece) => size + piece.length, 0) / 4));
  let at = 0;
  for (const piece of pieces) {
    archive.set(piece, at);
    at += piece.length;
  }
  return archive;
}

/**
 * Give up the whole buffer behind these bytes, whoever still refers to it.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function release({ buffer }) {
  structuredClone(buffer, { transfer: [buffer] });
}
