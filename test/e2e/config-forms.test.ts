import { chmodSync, existsSync, lstatSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";

const SETTING = "timezone: Europe/Zürich # mine\n";
const FORMS = {
  crlf: `${SETTING}plugins:\n  enabled:\n  - mine\n`.replaceAll("\n", "\r\n"),
  bom: `\uFEFF${SETTING}`,
  "bom-first": `\uFEFFplugins:\n  enabled: [mine]\n${SETTING}`,
  flow: `${SETTING}plugins: {enabled: [mine], disabled: [feed]}\n`,
  empty: `plugins:\n${SETTING}`,
  "empty-map": `${SETTING}plugins: {}\n`,
  nulled: `${SETTING}plugins: null\n`,
  "null-list": `${SETTING}plugins:\n  enabled: ~\n`,
  unended: SETTING.trimEnd(),
  linked: SETTING,
  locked: SETTING,
  missing: null,
};

const AS_HERMES_READS = `
import os
from hermes_cli.config import load_config
from hermes_cli.plugins import _get_disabled_plugins, _get_enabled_plugins

result = {}
for name, home in args.items():
    os.environ["HERMES_HOME"] = home
    settings = {key: value for key, value in load_config().items() if key != "plugins"}
    result[name] = {"on": sorted((_get_enabled_plugins() or set()) - _get_disabled_plugins()), "settings": settings}
`;

type Reading = Record<string, { on: string[]; settings: { timezone: string } }>;

describeWithHermes("config.yaml as people save it", () => {
  test("Hermes reads our plugins as enabled and the rest as before, and uninstall gives back every byte", async () => {
    const rig = await startRig({ prefix: "standup é 家 " });
    const homes = Object.fromEntries(Object.keys(FORMS).map((name) => [name, rig.home.profile(name)]));
    const path = (name: string) => join(rig.home.profile(name), "config.yaml");
    for (const [name, text] of Object.entries(FORMS)) {
      rmSync(path(name));
      if (name === "linked") symlinkSync(rig.home.write("../dotfiles/hermes.yaml", SETTING), path(name));
      else if (text !== null) rig.home.write(`profiles/${name}/config.yaml`, text);
    }
    chmodSync(path("locked"), 0o444);
    const read = () => rig.python<Reading>("default", AS_HERMES_READS, homes);
    const before = await read();

    const { code, stderr } = await rig.cli("install");
    expect([code, stderr.match(/\S+: FAILED/g)]).toEqual([1, ["locked: FAILED"]]);
    const after = await read();
    for (const [name, { on, settings }] of Object.entries(before)) {
      expect(settings.timezone, name).toBe(name === "missing" ? "" : "Europe/Zürich");
      expect(after[name], name).toEqual({ settings, on: name === "locked" ? [] : [...on, ...PLUGINS].sort() });
    }

    await rig.startCli("uninstall").output();
    const text = (name: string) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : null);
    expect(Object.fromEntries(Object.keys(FORMS).map((name) => [name, text(name)]))).toEqual(FORMS);
    expect(lstatSync(path("linked")).isSymbolicLink()).toBe(true);
  });
});
