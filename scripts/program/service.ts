import { Console } from "node:console";
import { watchFile } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { errorFrame, servePipes } from "@standup/shared/server/transport.ts";
import { createApp } from "./app.ts";
import { installRecordPath, remedy } from "./install/layout.ts";
import { runtimeProblem } from "./install/runtime.ts";

const UPGRADE_CHECK_MS = 1000;

const root = hermesRoot(process.env);

/**
 * The bridge makes this process a group leader. Ending the group also ends a `hermes` command in mid hand-over, which
 * would otherwise run on with no time limit. The next service takes the hand-over up again.
 */
function exit(): void {
  try {
    process.kill(-process.pid, "SIGKILL");
  } catch {
    process.exit();
  }
}

function exitWith(reason: string): void {
  process.stdout.write(errorFrame(0, 503, reason), exit);
}

function serve(): void {
  const app = createApp({ root, env: process.env, storeUser: "timed" });
  const pipes = servePipes((request) => app.fetch(request), process.stdin, process.stdout);
  app.start();

  const stop = (reason: string) => {
    if (pipes.isWriting()) return void setTimeout(stop, 20, reason);
    app.close();
    exitWith(reason);
  };
  void pipes.ended.then(() => stop("The dashboard has stopped. Start it again: hermes dashboard"));
  // The bridge then starts whichever version is installed, so an upgrade needs no restart.
  watchFile(installRecordPath(root), { interval: UPGRADE_CHECK_MS }, () =>
    stop("hermes-standup was updated and is restarting. Try again in a moment."),
  );
}

// By default the heap may grow to four times what is in use before it is collected.
setFlagsFromString("--heap-growing-percent=25");
// Stdout carries replies and nothing else.
globalThis.console = new Console(process.stderr);
process.stdout.on("error", exit);
process.on("uncaughtException", (error) => {
  console.error(error);
  exitWith(`The hermes-standup service failed and will restart: ${error.message} ${remedy(root, "doctor")}`);
});

const problem = runtimeProblem();
if (problem) exitWith(`${problem} ${remedy(root, "install")}`);
else serve();
