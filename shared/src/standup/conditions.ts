import type { Agent } from "../hermes/team.ts";
import { type Condition, conditionOf } from "../model/agent-condition.ts";
import { NO_LIVE_CHATS } from "../model/chat-turn.ts";
import { hasGone } from "../server/gone-files.ts";
import { vitalsOf } from "../server/shared-vitals.ts";
import type { Suite } from "../server/suite.ts";
import { memo, oncePer, untilChanged } from "../system/memo.ts";
import type { Service } from "./source.ts";

/** What one chat's goal depends on. */
export const chatService = (agent: string, chatId: string): Service => `chats:${agent}/${chatId}`;

/** The one reading of gateways, hooks and chats that the sources of chats and of agents share. */
export const conditionsOf = oncePer((suite: Suite) => {
  const { team } = suite;
  const vitals = vitalsOf(suite);
  const cacheOf = oncePer((_agent: Agent) => untilChanged<Condition>());
  const whole = memo<Map<Agent, Condition>>();
  return {
    vitals,
    current(now: number) {
      const { agents } = team.roster();
      const profiles = vitals.current();
      const all = agents.map((agent) => {
        const live = agent.state.current().value?.live ?? NO_LIVE_CHATS;
        const own = profiles.get(agent.name);
        return cacheOf(agent)([live, own], now, () => conditionOf(live, own?.gateway ?? null, own?.notes ?? [], now));
      });
      const paired = () => new Map(agents.map((agent, index) => [agent, all[index] as Condition]));
      return { profiles, conditions: whole([...agents, ...all], "", paired) };
    },
  };
});

/** Whether the database of its chats, goals and failed turns is missing, as during a restore. */
export const stateHasGone = (suite: Suite, agent: Agent) => hasGone(suite, `chats:${agent.key}`, agent.state.current());
