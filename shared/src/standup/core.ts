import { StandupError } from "../model/errors.ts";
import type { Suite } from "../server/suite.ts";
import type { ServerPlugin } from "./plugin.ts";
import { Recorder } from "./report/recorder.ts";
import type { ItemSource } from "./source.ts";
import { Standup } from "./standup.ts";

/** The plugins and the standup over all their sources, sharing one cache and one store. */
export interface Core {
  suite: Suite;
  plugins: ServerPlugin[];
  standup: Standup;
  recorder: Recorder;
}

export function createCore(suite: Suite, plugins: ServerPlugin[], sources: ItemSource[]): Core {
  return {
    suite,
    plugins,
    recorder: new Recorder(suite),
    standup: new Standup(suite, [...plugins.flatMap((plugin) => plugin.sources), ...sources]),
  };
}

/** Does once, for a command, what the service does on every tick. */
export async function catchUp({ suite: { team }, plugins, recorder }: Core): Promise<void> {
  const { agents, boards } = team.roster();
  await team.outwaitWriters([...agents.map(({ state }) => state), ...boards.map(({ snapshot }) => snapshot)]);
  recorder.catchUp();
  for (const plugin of plugins) {
    try {
      await plugin.catchUp?.();
    } catch (error) {
      // The overview names a store that cannot be used, and what does not need it goes on.
      if (!(error instanceof StandupError)) throw error;
    }
  }
}
