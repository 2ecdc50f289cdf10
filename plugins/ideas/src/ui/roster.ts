import { createContext, useContext } from "react";
import type { IdeaAgent } from "../model/idea.ts";

interface Roster {
  agents: IdeaAgent[];
  /** Every profile, also those that the settings leave out. */
  profiles: string[];
}

/** What every card needs to know of the team. `profiles` is empty until it has loaded. */
export const RosterContext = createContext<Roster & { startsWork: boolean }>({
  agents: [],
  profiles: [],
  startsWork: true,
});

export const useRoster = () => useContext(RosterContext);

export const AGENT_NAMES_ID = "su-agent-names";
