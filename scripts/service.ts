import { Console } from "node:console";
import { watchFile } from "node:fs";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { errorFrame, servePipes } from "@standup/shared/server/transport.ts";
import { createApp } from "./app.ts";
import { installRecordPath, remedy } from "./install/layout.ts";
import { runtimeProblem } from "./install/runtime.ts";

const UPGRADE_CHECK_MS = 1000;

const root = hermesRoot(process.env);

function exitWith(reason: string, code: number): void {
  process.stdout.write(errorFrame(0, 503, reason), () => process.exit(code));
}

function serve(): void {
  const app = createApp({ root, env: process.env });
  const pipes = servePipes((request) => app.fetch(request), process.stdin, process.stdout);
  app.start();

  const stop = (reason: string) => {
    if (pipes.isWriting()) return void setTimeout(stop, 20, reason);
    app.close();
    exitWith(reason, 0);
  };
  void pipes.ended.then(() => stop("The dashboard is stopping."));
  // The bridge then starts whichever version is installed, so an upgrade needs no restart.
  watchFile(installRecordPath(root), { interval: UPGRADE_CHECK_MS }, () =>
    stop("hermes-standup was updated and is restarting. Try again in a moment."),
  );
}

// Stdout carries replies and nothing else.
globalThis.console = new Console(process.stderr);
process.stdout.on("error", () => process.exit(0));
process.on("uncaughtException", (error) => {
  console.error(error);
  exitWith(`The hermes-standup service failed and will restart: ${error.message} ${remedy(root, "doctor")}`, 1);
});

const problem = runtimeProblem();
if (problem) exitWith(`${problem} ${remedy(root, "install")}`, 1);
else serve();
