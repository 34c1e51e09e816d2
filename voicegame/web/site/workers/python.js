// Starts Pyodide, with the game and its libraries in place.

const LIBRARIES = "/game";
// These are compressed by the build, since not every host would do it.
const PACKED = { "pyodide.asm.wasm": "application/wasm", "python_stdlib.zip": "application/zip", game: "" };

/** @param {(reason: import("../messages.js").Reason) => void} fail */
export async function startPython(fail) {
  const download = fetch.bind(self);
  const unpacked = new Map(Object.entries(PACKED).map(([name, type]) => [name, unpack(name, type)]));
  // Pyodide fetches its own files, and would wait for ever for one that is missing or will not run.
  self.fetch = (address) => unpacked.get(String(address).split("/").pop() ?? "") ?? download(address);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const result = instantiate(source, imports);
    result.catch((error) => fail(error instanceof WebAssembly.CompileError ? "too-old" : "cannot-load"));
    return result;
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["./pyodide.js", "./pyodide.asm.js"].map((script) => import(script)),
  ).catch((error) => {
    if (error instanceof SyntaxError) fail("too-old");
    throw error;
  });
  const [python, files] = await Promise.all([
    loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: await (await download("pyodide-lock.json")).text(),
      createPyodideModule,
    }),
    fetch("game").then((response) => response.arrayBuffer()),
  ]);
  writeFiles(python.FS, new Uint8Array(files));
  // Loading leaves no garbage, and looking for it delays the first word.
  python.runPython(`import gc, sys; gc.set_threshold(50_000); sys.path.insert(0, "${LIBRARIES}")`);
  return python;
}

/** @param {string} name @param {string} type */
async function unpack(name, type) {
  const { ok, body } = await fetch(`${name}.packed`);
  if (!ok || !body) throw new Error(`${name} is missing`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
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
