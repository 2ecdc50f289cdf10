import { execFile } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import which from "which";

const run = promisify(execFile);

export const PINNED_VERSION = "0.19.0";
const VENV = fileURLToPath(new URL("../../.venv-hermes", import.meta.url));
const VENV_BIN = join(VENV, process.platform === "win32" ? "Scripts" : "bin");
/** Written last, so that an interrupted install is done again. */
const INSTALLED_MARK = join(VENV, `hermes-${PINNED_VERSION}.installed`);
const PYTHON_NAMES = ["python3", "python3.13", "python3.12", "python3.11", "python"];
const IS_SUPPORTED_PYTHON = "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))";

export interface HermesInstall {
  bin: string;
  /** The interpreter that can import Hermes's modules; null where `hermes` is a wrapper that lives apart from it. */
  python: string | null;
  /** The root that it normally runs in, where a git install has its dependencies. The pinned release has none. */
  usersRoot: string | null;
}

export interface EnsureOptions {
  onProgress?: (step: string) => void;
  signal?: AbortSignal;
}

/** `HERMES_BIN`, or else the `hermes` on PATH, if there is one. */
export async function usersHermes(): Promise<HermesInstall | null> {
  const chosen = process.env.HERMES_BIN;
  if (chosen) return namedHermes(chosen, "HERMES_BIN");
  return (await which("hermes", { nothrow: true })) ? namedHermes("hermes", "hermes") : null;
}

/** What tests and the benchmark run on: the pinned release, unless `--hermes` or its variable names another. */
export function hermesUnderTest(options: EnsureOptions = {}): Promise<HermesInstall> {
  const chosen = process.env.STANDUP_TEST_HERMES;
  return chosen ? namedHermes(chosen, "--hermes or STANDUP_TEST_HERMES") : pinnedHermes(options);
}

/** Installs the pinned release in the checkout, once. Its errors name the remedy. */
export async function pinnedHermes(options: EnsureOptions = {}): Promise<HermesInstall> {
  if (!existsSync(INSTALLED_MARK)) await installPinned(options);
  const bin = await which(join(VENV_BIN, "hermes"));
  return { bin, python: await pythonBeside(bin), usersRoot: null };
}

async function namedHermes(name: string, namedBy: string): Promise<HermesInstall> {
  const found = await which(name, { nothrow: true });
  if (!found) throw new Error(`${namedBy} is ${name}, which is not a program. Correct or unset it.`);
  return { bin: resolve(found), python: await pythonBeside(await realpath(found)), usersRoot: hermesRoot(process.env) };
}

const pythonBeside = (bin: string) => which(join(dirname(bin), "python"), { nothrow: true });

async function installPinned({ onProgress, signal }: EnsureOptions): Promise<void> {
  const python = await findPython();
  onProgress?.(`Installing hermes-agent ${PINNED_VERSION} into .venv-hermes (once, about 230 MB)`);
  const step = (command: string, args: string[], remedy: string) =>
    run(command, args, { signal }).catch((error: Error & { stdout?: string; stderr?: string }) => {
      rmSync(VENV, { recursive: true, force: true });
      const output = (error.stderr || error.stdout || messageOf(error)).trim().split("\n").slice(-3).join("\n");
      throw new Error(`hermes-agent ${PINNED_VERSION} could not be installed. ${remedy}\n${output}`, { cause: error });
    });
  await step(python, ["-m", "venv", "--clear", VENV], "Install Python's venv module (python3-venv on Debian).");
  const pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", `hermes-agent==${PINNED_VERSION}`];
  await step(join(VENV_BIN, "python"), pip, "Check that pip can reach its package index.");
  writeFileSync(INSTALLED_MARK, "");
}

async function findPython(): Promise<string> {
  for (const name of PYTHON_NAMES) {
    const isSupported = await run(name, ["-c", IS_SUPPORTED_PYTHON]).then(Boolean, () => false);
    if (isSupported) return name;
  }
  throw new Error(`hermes-agent ${PINNED_VERSION} needs Python 3.11 to 3.13, and none is on PATH. Install one.`);
}
