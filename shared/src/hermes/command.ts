import { type ExecFileException, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { codeOf, StandupError } from "../model/errors.ts";
import { plainLine } from "../model/text.ts";
import { MINUTE, SECOND } from "../model/time.ts";
import { loadSettings, settingsPath } from "../system/settings.ts";
import type { HermesContext } from "./profiles.ts";

export const COMMAND_TIMEOUT = MINUTE;

export interface HermesResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  profile?: string;
  onSpawn?: (pid: number) => void;
  /** For install, uninstall and doctor, which the setting `readOnly` does not stop. */
  isSetUp?: boolean;
}

/** Whatever would change Hermes passes here first. */
export function refuseIfReadOnly(root: string): void {
  if (!loadSettings(root).readOnly) return;
  const message = `Nothing was sent to Hermes, because readOnly is on. To allow it, take that out of ${settingsPath(root)}.`;
  throw new StandupError("conflict", message);
}

/** A git install's `hermes` is a shell script in one of these, which a service's PATH seldom holds. */
function searchPath({ root, env }: HermesContext): string {
  const launchers = [join(root, "hermes-agent", ".hermes", "bin"), join(env.HOME ?? homedir(), ".local", "bin")];
  return [env.PATH ?? process.env.PATH, ...launchers].filter(Boolean).join(delimiter);
}

function whyNoExit(program: string, error: ExecFileException): string {
  if (error.killed) return `${program} did not finish within ${COMMAND_TIMEOUT / SECOND} seconds.`;
  if (error.signal) return `${program} was ended by ${error.signal}.`;
  return `Could not run ${program} (${codeOf(error)}). Put hermes on PATH, or set HERMES_BIN to its full path.`;
}

/** They describe the chat or task from which the user ran us. The first would skip every approval. */
const CALLERS_OWN = /^(?:HERMES_(?:YOLO_MODE|KANBAN_TASK|SESSION_\w+|CRON_SESSION|TUI_\w+)|_HERMES_GATEWAY)$/;

/** Without -p, Hermes follows its active_profile file. */
export const hermesCommand = (context: HermesContext, args: string[], profile = "default") => ({
  program: context.env.HERMES_BIN || "hermes",
  argv: ["-p", profile, ...args],
  env: {
    ...Object.fromEntries(Object.entries(context.env).filter(([name]) => !CALLERS_OWN.test(name))),
    HERMES_HOME: context.root,
    PATH: searchPath(context),
  },
});

/** Starts `hermes` in a session of its own, for work that must outlive this process. */
export async function startHermes(context: HermesContext, args: string[], { profile, onSpawn }: RunOptions) {
  refuseIfReadOnly(context.root);
  const { program, argv, env } = hermesCommand(context, args, profile);
  const child = spawn(program, argv, { env, detached: true, stdio: "ignore", windowsHide: true });
  child.unref();
  await once(child, "spawn").catch((error) => {
    throw new StandupError("unavailable", whyNoExit(program, error));
  });
  if (child.pid) onSpawn?.(child.pid);
  return { isRunning: () => child.exitCode === null && child.signalCode === null };
}

/** Runs `hermes` with no shell. Exit code 0 proves nothing: 0.19 exits 0 on failure, so read the result back. */
export async function runHermes(
  context: HermesContext,
  args: string[],
  options: RunOptions = {},
): Promise<HermesResult> {
  if (!options.isSetUp) refuseIfReadOnly(context.root);
  const { program, argv, env } = hermesCommand(context, args, options.profile);
  const settings = { env, timeout: COMMAND_TIMEOUT, killSignal: "SIGKILL" as const };
  return new Promise((resolve, reject) => {
    const child = execFile(program, argv, { ...settings, windowsHide: true }, (error, stdout, stderr) => {
      if (!error || typeof error.code === "number")
        return resolve({ exitCode: Number(error?.code ?? 0), stdout, stderr });
      reject(new StandupError("unavailable", whyNoExit(program, error)));
    });
    child.stdin?.end();
    try {
      if (child.pid) options.onSpawn?.(child.pid);
    } catch (error) {
      // Left running, it would act after its caller has reported a failure.
      child.kill("SIGKILL");
      reject(error);
    }
  });
}

/** The last thing Hermes said, which is where it puts the cause of a failure. */
export function lastWords({ exitCode, stdout, stderr }: HermesResult): string {
  const line = (stderr.trim() || stdout.trim()).split("\n").at(-1);
  return line ? plainLine(line, 300) : `it printed nothing and exited with ${exitCode}`;
}
