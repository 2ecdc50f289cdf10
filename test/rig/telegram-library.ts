import { execFile } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { HermesRig } from "./hermes-rig.ts";

/** Later releases pin it in their `telegram` extra. Hermes 0.19 has no such extra, and pins it in `messaging`. */
const READ_PIN = `
import sys
from importlib import metadata
from packaging.requirements import Requirement

needs = [Requirement(line) for each in metadata.distributions() if each.name.startswith("hermes") for line in each.requires or []]
pin = next(need for need in needs if need.name == "python-telegram-bot")
result = {"pin": f"{pin.name}{pin.specifier}", "python": sys.implementation.cache_tag}
`;

/** A folder for PYTHONPATH with the library that this Hermes's Telegram adapter needs. It is installed once. */
export async function telegramLibrary(rig: HermesRig): Promise<string> {
  const { pin, python } = await rig.python<{ pin: string; python: string }>("default", READ_PIN);
  const folder = fileURLToPath(new URL(`../../.venv-telegram/${python}-${pin.replace("==", "-")}`, import.meta.url));
  if (existsSync(folder)) return folder;
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  // Hermes has its one dependency, httpx, and a second copy would hide that.
  const pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target", draft, pin];
  await promisify(execFile)(rig.hermesInstall.python as string, ["-B", ...pip]);
  renameSync(draft, folder);
  return folder;
}
