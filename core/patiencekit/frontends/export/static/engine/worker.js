// A Web Worker that runs the Python engine. Each message names a task, and the first is `start`.

import { LOCK } from "./manifest.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const LOOK_MS = 50;
const PYTHON = "patiencekit.frontends.export";
let pyodide, folder, guest;

async function start({ wasm, stdlib, packages }) {
  // Pyodide fetches these two itself. They are here already, whatever type the host gave them.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // Pyodide would wait for ever in a browser that cannot run it.
  await WebAssembly.compileStreaming(fetch(".wasm"));
  pyodide = await loadPyodide({
    indexURL: new URL("./", import.meta.url).href,
    createPyodideModule,
    lockFileContents: LOCK,
  });
  pyodide.runPython("import sys; sys.dont_write_bytecode = False");
  folder = pyodide.pyimport("site").getsitepackages().get(0);
  await unbundle(packages);
  guest = pyodide.pyimport(`${PYTHON}.guest`).Guest(folder);
}

/** The reverse of bundle.py. */
async function unbundle(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const file = `${folder}/${path}`;
    pyodide.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    pyodide.FS.writeFile(file, bytes.subarray(at, (at += size)));
    // Bytecode is used only while its source has the same date.
    pyodide.FS.utime(file, 0, 0);
  }
}

/** Parts to start from next time, which have the bytecode of all that has been imported. */
function compile() {
  const bytecode = pyodide.pyimport(`${PYTHON}.bytecode`);
  const blob = (bytes) => {
    const copy = new Blob([bytes.toJs()]);
    bytes.destroy();
    return copy;
  };
  return { stdlib: blob(bytecode.of_stdlib()), packages: blob(bytecode.of_packages(folder)) };
}

function answer({ request, fields, token }) {
  const cancelled = watching(seesTokens && token);
  return JSON.parse(guest.answer(request, JSON.stringify(fields ?? {}), cancelled));
}

/**
 * Python holds this thread during a search, so no message can arrive, and a static host does not
 * allow shared memory. The page cancels by revoking `token`, the address of a Blob.
 */
function watching(token) {
  let [looked, gone] = [performance.now(), false];
  return () => {
    if (token && !gone && performance.now() - looked > LOOK_MS) {
      gone = !canRead(token);
      looked = performance.now();
    }
    return gone;
  };
}

function canRead(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

// A page's security policy may forbid reading any Blob. Then the page stops the worker instead.
const seesTokens = canRead(URL.createObjectURL(new Blob()));

self.onunhandledrejection = ({ reason }) => self.postMessage({ failure: String(reason) });
self.onmessage = async ({ data: { task, ...given } }) => {
  try {
    self.postMessage({ result: await { start, compile, answer }[task](given) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
