import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { testHome } from "../records/test-home.ts";
import { usersHermes } from "./hermes-install.ts";

afterEach(() => vi.unstubAllEnvs());

function linkedInstall() {
  const home = testHome();
  const [bin, python] = [home.write("venv/hermes", ""), home.write("venv/python", "")];
  for (const program of [bin, python]) chmodSync(program, 0o755);
  symlinkSync(bin, join(home.dir, "hermes"));
  return { folder: home.dir, bin, python };
}

test("takes the hermes on PATH, with the Python of the environment that it links to", async () => {
  const { folder, python } = linkedInstall();
  vi.stubEnv("HERMES_BIN", undefined).stubEnv("PATH", folder);
  expect(await usersHermes()).toMatchObject({ bin: join(folder, "hermes"), python });
});

test("prefers HERMES_BIN, and refuses one that is no program", async () => {
  const [onPath, chosen] = [linkedInstall(), linkedInstall()];
  vi.stubEnv("HERMES_BIN", chosen.bin).stubEnv("PATH", onPath.folder);
  expect((await usersHermes())?.bin).toBe(chosen.bin);

  vi.stubEnv("HERMES_BIN", join(chosen.folder, "missing"));
  await expect(usersHermes()).rejects.toThrow(/HERMES_BIN is .*missing, which is not a program/);
});
