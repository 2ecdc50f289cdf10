import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { stringify } from "yaml";
import type { ScratchHome } from "../records/scratch-home.ts";
import { now } from "../records/time.ts";
import { JUDGE_MODEL } from "../stub-model/script.ts";
import { KEY_PREFIX } from "../stub-model/turn.ts";
import { PINNED_VERSION } from "./hermes-install.ts";

/** All that a scratch Hermes inherits: none of the user's keys or tokens. */
const INHERITED = ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "TMPDIR", "TERM", "LD_LIBRARY_PATH"];

/** The environment for our own command in a scratch home. */
export function scratchEnv(home: ScratchHome): NodeJS.ProcessEnv {
  const inherited = INHERITED.filter((name) => name in process.env).map((name) => [name, process.env[name]]);
  // Node's own folder comes first, because a version manager's shim stops working under another HOME.
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), ...home.env, PATH };
}

/**
 * Through these Hermes reaches past HOME: it asks the service manager about the user's own gateway, and after a
 * kanban task it ends a finished tmux session named for the assignee.
 */
const SHADOWED_PROGRAMS = ["systemctl", "launchctl", "tmux"];

/** Returns a folder of programs by those names that only fail. */
function writeShadows(home: ScratchHome): string {
  const dir = join(home.dir, "shadows");
  mkdirSync(dir, { recursive: true });
  for (const name of SHADOWED_PROGRAMS) {
    const script = `#!/bin/sh\necho "${name} is turned off in a scratch Hermes home" >&2\nexit 1\n`;
    writeFileSync(join(dir, name), script, { mode: 0o755 });
  }
  return dir;
}

/** The environment for Hermes in a scratch home. Its look-ups on the internet end at the stub model, refused. */
export function hermesEnv(home: ScratchHome, hermesBin: string, modelOrigin: string): NodeJS.ProcessEnv {
  const env = scratchEnv(home);
  return {
    ...env,
    PATH: [writeShadows(home), env.PATH].join(delimiter),
    HERMES_BIN: hermesBin,
    // Later releases would download a Node of their own for the chat screen.
    HERMES_NODE: process.execPath,
    // A git install would otherwise bring its dependencies up to date at each start.
    HERMES_DISABLE_LAZY_INSTALLS: "1",
    HTTP_PROXY: modelOrigin,
    HTTPS_PROXY: modelOrigin,
    NO_PROXY: "127.0.0.1,localhost,::1",
    // Hermes also loads the .env beside its own source, which may hold the user's keys.
    PYTHON_DOTENV_DISABLED: "1",
    PYTHONUNBUFFERED: "1",
  };
}

/** Points a profile at the stub model and turns off all that Hermes would do unasked. */
export function configureProfile(home: ScratchHome, name: string, modelOrigin: string, overrides: object = {}): void {
  const endpoint = { provider: "custom", base_url: `${modelOrigin}/v1`, api_key: KEY_PREFIX + name };
  const config = {
    model: { ...endpoint, default: "stub", context_length: 128_000 },
    auxiliary: { goal_judge: { ...endpoint, model: JUDGE_MODEL }, title_generation: { enabled: false } },
    kanban: { dispatch_interval_seconds: 1, auto_decompose: false, dispatch_stale_timeout_seconds: 0 },
    security: { tirith_enabled: false, allow_lazy_installs: false },
    model_catalog: { enabled: false },
    curator: { enabled: false },
    // A git install would otherwise rewrite the user's launchers on its first start in this home.
    cli: { expose_on_path: false },
    updates: { check: false },
    ...overrides,
  };
  const dir = home.profile(name);
  writeFileSync(join(dir, "config.yaml"), stringify(config));
  // The pinned release has no setting for its update check, but trusts a recent result.
  writeFileSync(join(dir, ".update_check"), JSON.stringify({ ts: now(), behind: 0, rev: null, ver: PINNED_VERSION }));
}
