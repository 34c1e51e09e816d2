// Runs the game's Python. Whatever a message changes is stored before its answer goes out.

import { Folder, TakenOver } from "./folder.js";
import { startPython } from "./python.js";

/** @import { Reason, ToWorker } from "../messages.js" */

const HOME = "/data";
const GIVEN = "/tmp/backup";

/** @type {any} */ let python;
/** @type {any} */ let game;
/** @type {Folder} */ let folder;
let queue = Promise.resolve();

/** @param {Reason} reason */
function fail(reason) {
  postMessage(JSON.stringify([{ kind: "failed", reason }]));
}

/** @param {ToWorker} message */
async function obey(message) {
  if (message.kind === "begin") {
    python = await startPython(fail);
    folder = new Folder(python.FS, HOME, () => fail("elsewhere"));
    await folder.load();
    game = python.pyimport("voicegame.web.site.browser").Browser(HOME, message.seed);
    game.begin(message.isKept, message.worksOffline);
  } else if (message.kind === "line") {
    game.take(message.text);
  } else if (message.kind === "wait") {
    game.wait(message.seconds);
  } else {
    await restore(message.file);
  }
  if (!game.has_news) return postMessage("[]");
  game.copied(await folder.store());
  postMessage(game.news());
}

/** No more is read than shows that a file is too large. @param {File} file */
async function restore(file) {
  const start = file.slice(0, python.pyimport("voicegame.storage.backup").LARGEST + 1);
  python.FS.writeFile(GIVEN, new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0))));
  game.restore(GIVEN);
  python.FS.unlink(GIVEN);
}

onmessage = (event) => {
  queue = queue.then(() =>
    obey(event.data).catch((error) => {
      if (error instanceof TakenOver) return fail("elsewhere");
      console.error(error);
      fail(game ? "stopped" : "cannot-load");
    }),
  );
};
