import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CronStore } from "./cron-store.ts";
import { type BoardOptions, KanbanBoard } from "./kanban-board.ts";
import { StateDb, type StateOptions } from "./state-db.ts";

/** A throwaway Hermes root inside a throwaway user home. Each accessor creates what it names on first use. */
export class ScratchHome {
  /** Stands in for the user's home folder. */
  readonly dir: string;
  /** The Hermes root, which is also the `default` profile. */
  readonly root: string;
  readonly env: { HOME: string; HERMES_HOME: string };

  /** `prefix` starts the folder's name, for homes with spaces or non-ASCII letters in their path. */
  constructor(prefix = "standup-") {
    this.dir = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
    this.root = join(this.dir, ".hermes");
    this.env = { HOME: this.dir, HERMES_HOME: this.root };
    this.profile("default");
  }

  /** Returns the profile's folder. A new profile has a config.yaml and no state.db. */
  profile(name: string): string {
    const dir = name === "default" ? this.root : join(this.root, "profiles", name);
    if (!existsSync(dir)) {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      writeFileSync(join(dir, "config.yaml"), "model:\n  default: stub\n");
    }
    return dir;
  }

  state(profile = "default", options?: StateOptions): StateDb {
    return new StateDb(this.profile(profile), options);
  }

  cron(profile = "default"): CronStore {
    return new CronStore(this.profile(profile));
  }

  board(slug = "default", options?: BoardOptions): KanbanBoard {
    return new KanbanBoard(this.root, slug, options);
  }

  /** Writes any file under the root, such as `standup/config.yaml`, and returns its path. */
  write(relativePath: string, content: string | Buffer): string {
    const path = join(this.root, relativePath);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
