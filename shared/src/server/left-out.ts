import { StandupError } from "../model/errors.ts";
import type { Suite } from "./suite.ts";

/** Whatever is made for a profile that the settings leave out would never be seen again. */
export function refuseIfLeftOut({ team }: Suite, agent: string | null | undefined): void {
  team.roster();
  if (agent && team.isHidden(agent))
    throw new StandupError("invalid", `${agent} is left out by agents.exclude or agents.include in the settings.`);
}
