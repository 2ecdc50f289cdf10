import { PLUGINS } from "../model/plugin-names.ts";
import type { Setup } from "../model/wire.ts";
import type { Suite } from "../server/suite.ts";

export function setupOf({ team }: Suite, command: string): Setup {
  const { agents, settings } = team.roster();
  const working = agents.map(({ name, plugins }) => ({ name, plugins: plugins.current().value ?? [] }));
  const lacking = PLUGINS.map((plugin) => [
    plugin,
    working.filter(({ plugins }) => !plugins.includes(plugin)).map(({ name }) => name),
  ]);
  const startsWork = !settings.readOnly && settings.ideas.handoff !== "none";
  return { label: settings.label ?? null, command, startsWork, lacking: Object.fromEntries(lacking) };
}
