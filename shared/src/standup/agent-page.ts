import type { AgentPage, Duty } from "../model/agent-page.ts";
import { firstProblems, StandupError } from "../model/errors.ts";
import type { HitKind } from "../model/hit.ts";
import type { TeamLine } from "../model/status.ts";
import { plainLine } from "../model/text.ts";
import type { Core } from "./core.ts";
import { pluginHits } from "./search.ts";
import { teamLine } from "./team-lines.ts";

const RECENT = 5;
const MOST_DUTIES = 50;

export function agentPage(core: Core, name: string): AgentPage {
  const { suite, standup } = core;
  const overview = standup.current();
  const duties = standup.sources.flatMap((source) => source.duties?.(name) ?? []);
  const found = pluginHits(core, { agent: name, limit: RECENT });
  const listed: TeamLine | undefined = [...overview.agents, ...overview.lanes].find((line) => line.name === name);
  // A lane that has gone idle, or a deleted profile, has no line on the team, though its work can still be read.
  if (!listed && duties.length + found.hits.length === 0)
    throw new StandupError("not-found", `There is no agent ${plainLine(name, 64)}.`);
  const group = (wanted: Duty["group"]) => duties.filter((duty) => duty.group === wanted);
  const hits = (kind: HitKind) => found.hits.filter((hit) => hit.kind === kind);
  const [working, queued, jobs] = [group("working"), group("queued"), group("job")];
  const problems = [...found.problems, ...overview.problems].filter(({ agent }) => agent === null || agent === name);
  return {
    line: listed ?? teamLine(name, undefined, []),
    isProfile: suite.team.isProfile(name),
    working: working.slice(0, MOST_DUTIES),
    queued: queued.slice(0, MOST_DUTIES),
    jobs: jobs.slice(0, MOST_DUTIES),
    counts: { working: working.length, queued: queued.length, jobs: jobs.length },
    goals: hits("goal"),
    cards: hits("card"),
    ideas: hits("idea"),
    problems: firstProblems(problems),
  };
}
