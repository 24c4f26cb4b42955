// The engine's large files. Each is downloaded once, and kept under a name that holds its digest.

import { PARTS } from "./manifest.js";

const FOLDER = new URL("./", import.meta.url);
const CACHE = `patiencekit-engine:${FOLDER}`;
const addressOf = ({ name }) => new URL(name, FOLDER).href;
/** Bytecode fits only the very Python and packages that it was made from. */
const compiledAddress = (key) =>
  `${addressOf(PARTS[key])}?compiled=${Object.values(PARTS).map(({ name }) => name)}`;

/** A browser may refuse to keep anything, as on a plain HTTP address. Then nothing is kept. */
const withCache = async (use) => globalThis.caches?.open(CACHE).then(use).catch(console.warn);

const kept = (address) => withCache(async (cache) => (await cache.match(address))?.blob());
const keep = (address, blob) => withCache((cache) => cache.put(address, new Response(blob)));

async function download(part, count) {
  const response = await fetch(addressOf(part));
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (!response.ok || blob.size !== part.bytes) throw new Error(`${part.name} is not on the site`);
  await keep(addressOf(part), blob);
  return blob;
}

/** The Blob of each part, by its name in PARTS. `progress` hears `{done, total}` in bytes. */
export async function loadParts(progress) {
  const total = Object.values(PARTS).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const count = (bytes) => progress({ done: Math.min((done += bytes), total), total });
  count(0);
  const load = async ([key, part]) => {
    const blob = (await kept(compiledAddress(key))) ?? (await kept(addressOf(part)));
    if (blob) count(part.bytes);
    return [key, blob ?? (await download(part, count))];
  };
  const parts = Object.fromEntries(await Promise.all(Object.entries(PARTS).map(load)));
  await withCache(forgetOthers);
  return parts;
}

/** Keep the parts that `compile` resolves to, unless there are such already. */
export function keepCompiled(compile) {
  return withCache(async (cache) => {
    if (await cache.match(compiledAddress("packages"))) return;
    for (const [key, blob] of Object.entries(await compile()))
      await keep(compiledAddress(key), blob);
  });
}

async function forgetOthers(cache) {
  const wanted = Object.keys(PARTS).flatMap((key) => [addressOf(PARTS[key]), compiledAddress(key)]);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}
