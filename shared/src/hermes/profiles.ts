import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { PROFILE_NAME } from "../model/fields.ts";
import { namesIn } from "../system/files.ts";

export interface Profile {
  name: string;
  home: string;
}

/** Where Hermes lives, and the environment its command runs in. */
export interface HermesContext {
  root: string;
  env: NodeJS.ProcessEnv;
}

const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

export function hermesRoot(env: NodeJS.ProcessEnv): string {
  const native =
    process.platform === "win32"
      ? join(env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), "hermes")
      : join(env.HOME ?? homedir(), ".hermes");
  const home = env.HERMES_HOME?.trim();
  if (!home || `${real(home)}${sep}`.startsWith(`${real(native)}${sep}`)) return native;
  const parent = dirname(resolve(home));
  return basename(parent) === "profiles" ? dirname(parent) : resolve(home);
}

// Later Hermes releases leave empty folders behind, and count only those that hold one of these.
const PROFILE_FILES = ["config.yaml", "state.db", ".env", "SOUL.md", "profile.yaml", "auth.json"];

/** Every folder that could be a named profile, whether or not it is one yet. */
export function profileFolders(root: string): Profile[] {
  const folder = join(root, "profiles");
  return namesIn(folder)
    .filter((name) => name !== "default" && PROFILE_NAME.test(name))
    .map((name) => ({ name, home: join(folder, name) }));
}

function holdsProfileFiles(home: string): boolean {
  if (PROFILE_FILES.some((file) => existsSync(join(home, file)))) return true;
  try {
    namesIn(home);
    return false;
  } catch {
    // A folder we may not look into is listed, so that it gets named as unreadable.
    return true;
  }
}

export const defaultProfile = (root: string): Profile => ({ name: "default", home: root });

export function listProfiles(root: string): Profile[] {
  const isDeleted = (name: string) => existsSync(join(root, "profiles", ".deleted", name));
  const named = profileFolders(root).filter(({ name, home }) => !isDeleted(name) && holdsProfileFiles(home));
  return [defaultProfile(root), ...named];
}
