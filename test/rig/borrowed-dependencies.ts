import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { ScratchHome } from "../records/scratch-home.ts";

/**
 * A git install of Hermes keeps its dependencies under `installs/` of the root that it runs in, and would download
 * them again for a scratch home. This gives that home links to the user's. The records and locks around them are the
 * scratch home's own, so nothing that Hermes tidies there is the user's.
 */
export function borrowDependencies(home: ScratchHome, usersRoot: string): void {
  const installs = join(usersRoot, "installs");
  for (const key of existsSync(installs) ? readdirSync(installs) : []) {
    const factsPath = join(installs, key, "facts.json");
    if (!existsSync(factsPath)) continue;
    const facts = JSON.parse(new TextDecoder().decode(readFileSync(factsPath)));
    const theirs: string | undefined = facts.packages?.venv?.environment;
    if (!theirs || !existsSync(theirs)) continue;

    const ours = join(home.root, "installs", key, "environments/borrowed/venv");
    mkdirSync(ours, { recursive: true });
    copyFileSync(join(theirs, "pyvenv.cfg"), join(ours, "pyvenv.cfg"));
    for (const folder of ["bin", "lib"]) symlinkSync(join(theirs, folder), join(ours, folder));
    facts.packages.venv.environment = ours;
    home.write(`installs/${key}/facts.json`, JSON.stringify(facts));
  }
}
