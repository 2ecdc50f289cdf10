import type { Agent } from "../../hermes/team.ts";
import type { Duty } from "../../model/agent-page.ts";
import { hitOf } from "../../model/hit.ts";
import { isWorking } from "../../model/task-state.ts";
import { iso } from "../../model/time.ts";
import type { JudgedTask } from "../../server/task-index.ts";
import type { Finding } from "../source.ts";

function dutyOf(finding: Finding, group: Duty["group"], at: number | null, dueAt: number | null = null): Duty {
  const hit = hitOf("item", { ...finding, ...finding.describe(), at: iso(at || null) });
  return { ...hit, group, troubled: !finding.latent, dueAt: iso(dueAt) };
}

/** The tasks that run or wait their turn, the oldest first. */
export function taskDuties(open: JudgedTask[], described: (judged: JudgedTask) => Finding): Duty[] {
  return open
    .filter(({ task, state }) => isWorking(task, state) || state.list === null || state.code === "not-starting")
    .sort((a, b) => a.state.since - b.state.since)
    .map((judged) =>
      dutyOf(described(judged), isWorking(judged.task, judged.state) ? "working" : "queued", judged.state.since),
    );
}

/** The jobs in trouble first, then the next to run. */
export function jobDuties(agent: Agent, findings: Finding[], itemId: (agent: Agent, jobId: string) => string): Duty[] {
  const byId = new Map(findings.filter((each) => each.agent === agent.name).map((each) => [each.id, each]));
  const soonest = ({ dueAt }: Duty) => (dueAt ? Date.parse(dueAt) : Number.MAX_SAFE_INTEGER);
  return (agent.cron.current().value?.jobs ?? [])
    .flatMap(({ id, lastRunAt, enabled, nextRunAt }) => {
      const finding = byId.get(itemId(agent, id));
      return finding ? dutyOf(finding, "job", lastRunAt, enabled ? nextRunAt : null) : [];
    })
    .sort((a, b) => Number(b.troubled) - Number(a.troubled) || soonest(a) - soonest(b));
}
