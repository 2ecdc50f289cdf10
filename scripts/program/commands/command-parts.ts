import { handOverDue } from "@standup/ideas/server/hand-over.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { createParts, type Parts } from "../parts.ts";

/** What a command works with. `catchUp` does once what the service does on every tick. */
export function commandParts(context: HermesContext) {
  const parts = createParts(context, "command");
  const { team } = parts.suite;
  return {
    ...parts,
    async readTeam(): Promise<void> {
      const { agents, boards } = team.roster();
      await team.outwaitWriters([...agents.map(({ state }) => state), ...boards.map(({ openTasks }) => openTasks)]);
    },
    async catchUp(): Promise<void> {
      parts.collector.collect();
      try {
        await syncIdeas(parts);
      } catch (error) {
        // The collector has named a store that cannot be used, and what does not need it goes on.
        if (!(error instanceof StandupError)) throw error;
      }
    },
  };
}

export async function syncIdeas({ suite, ideas }: Parts): Promise<void> {
  await handOverDue(suite);
  ideas.follow();
}
