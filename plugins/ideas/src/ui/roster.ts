import { createContext, useContext } from "react";
import type { IdeaAgent } from "../model/idea.ts";

interface Roster {
  agents: IdeaAgent[];
  /** Every profile, also those that the settings leave out. */
  profiles: string[];
}

/** What every card needs to know of the team. `profiles` is empty until it has loaded. */
export const RosterContext = createContext<Roster & { startsWork: boolean; readOnly: boolean }>({
  agents: [],
  profiles: [],
  startsWork: true,
  readOnly: false,
});

export const useRoster = () => useContext(RosterContext);
