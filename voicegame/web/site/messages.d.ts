// What passes between the site's page and its worker.

import type { Farewell, Update } from "../page/protocol.js";

export type ToWorker =
  | { kind: "begin"; seed: string; isKept: boolean; worksOffline: boolean }
  | { kind: "line"; text: string }
  | { kind: "wait"; seconds: number }
  | { kind: "restore"; file: File };
/** Each reason is the id of a sentence in the page. */
export type Reason = "too-old" | "cannot-load" | "stopped" | "elsewhere";
/** The worker answers each message with a list of these, which may be empty. */
export type FromWorker =
  | Update
  | Farewell
  | { kind: "backup"; text: string }
  | { kind: "choose" }
  | { kind: "failed"; reason: Reason };
