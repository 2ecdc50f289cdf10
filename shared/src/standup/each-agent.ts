import type { Agent } from "../hermes/team.ts";
import type { Suite } from "../server/suite.ts";
import { memo, oncePer } from "../system/memo.ts";
import type { ItemSource, SourceReading } from "./source.ts";

export const joined = (readings: SourceReading[]): SourceReading => ({
  items: readings.flatMap(({ items }) => items),
  activities: readings.flatMap(({ activities }) => activities),
  unreadable: readings.flatMap(({ unreadable }) => unreadable),
  problems: readings.flatMap(({ problems }) => problems),
  validUntil: Math.min(...readings.map(({ validUntil }) => validUntil)),
});

/** A source that reads each agent apart. `watch` is called once for each, and may keep that agent's caches. */
export function eachAgent({ team }: Suite, watch: (agent: Agent) => ItemSource["read"]): ItemSource {
  const readerOf = oncePer(watch);
  const whole = memo<SourceReading>();
  return {
    read(now) {
      const readings = team.roster().agents.map((agent) => readerOf(agent)(now));
      return whole(readings, "", () => joined(readings));
    },
  };
}
