// Starts Pyodide, with the game and its libraries in place.

const LIBRARIES = "/game";

/** @param {(reason: import("../messages.js").Reason) => void} fail */
export async function startPython(fail) {
  const [wasm, stdlib, game, lockFileContents, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    unpack("pyodide.asm.wasm"),
    unpack("python_stdlib.zip"),
    unpack("game"),
    fetch("pyodide-lock.json").then((response) => response.text()),
    load("./pyodide.js", fail),
    load("./pyodide.asm.js", fail),
  ]);
  // Pyodide fetches these two for itself, and would wait for ever for one that will not run.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const result = instantiate(source, imports);
    result.catch((error) => fail(error instanceof WebAssembly.CompileError ? "too-old" : "cannot-load"));
    return result;
  };
  const indexURL = new URL(".", location.href).href;
  const python = await loadPyodide({ indexURL, lockFileContents, createPyodideModule });
  writeFiles(python.FS, new Uint8Array(game));
  // Loading leaves no garbage, and looking for it delays the first word.
  python.runPython(`import gc, sys; gc.set_threshold(50_000); sys.path.insert(0, "${LIBRARIES}")`);
  return python;
}

/** @param {string} script @param {(reason: "too-old") => void} fail */
async function load(script, fail) {
  try {
    return await import(script);
  } catch (error) {
    if (error instanceof SyntaxError) fail("too-old");
    throw error;
  }
}

/** The build compresses the large files, since not every host would. @param {string} name */
async function unpack(name) {
  const { ok, body } = await fetch(`${name}.packed`);
  if (!ok || !body) throw new Error(`${name} is missing`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** A line of JSON gives each file's path and size, and their bytes follow. @param {any} fs @param {Uint8Array} all */
function writeFiles(fs, all) {
  let start = all.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(all.subarray(0, start)))) {
    const whole = `${LIBRARIES}/${path}`;
    fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    fs.writeFile(whole, all.subarray(start, (start += size)), { canOwn: true });
  }
}
