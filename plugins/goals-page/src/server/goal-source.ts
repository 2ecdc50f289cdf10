import { goalOutcome } from "@standup/shared/model/goal-outcome.ts";
import { borrowedTitle, goalTitle } from "@standup/shared/model/goal-title.ts";
import { type Progress, progress } from "@standup/shared/model/progress.ts";
import { latest } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { openableChat } from "@standup/shared/standup/chat-way.ts";
import { chatService, stateHasGone } from "@standup/shared/standup/conditions.ts";
import { joined } from "@standup/shared/standup/each-agent.ts";
import type { Activity, Finding, ItemSource, SourceReading, Watched } from "@standup/shared/standup/source.ts";
import { memo, oncePer } from "@standup/shared/system/memo.ts";
import { lastActivityOf, troubleStart } from "../model/attention.ts";
import { FLAG_LABELS, SECTIONS } from "../model/goal.ts";
import { goalControls } from "./goal-actions.ts";
import { type AgentGoals, type GoalIndex, goalNamed, goalsIn, goalWithId } from "./goal-index.ts";
import type { JudgedGoal } from "./goal-view.ts";
import { goalsVersion } from "./goals-version.ts";

const ID_PREFIX = "goal:";

const titleOf = ({ stored }: JudgedGoal) =>
  goalTitle({ objective: stored.record.goal, title: borrowedTitle(stored.record.goal, stored.chat?.title) });

function occurrenceOf({ stored, flags, at }: JudgedGoal): string {
  if (stored.group !== "active") return `${stored.stop}@${stored.lastWords?.at ?? at}`;
  const start = (code: string) => (code.endsWith("-failing") ? troubleStart(stored.record) : lastActivityOf(stored));
  return flags.map(({ code }) => `${code}@${start(code)}`).join(" ");
}

function findingOf(suite: Suite, goal: JudgedGoal): Finding {
  const { stored, flags, section, at } = goal;
  const [flag] = flags;
  return {
    list: flag ? "attention" : "needsYou",
    id: ID_PREFIX + stored.id,
    agent: stored.agent,
    code: flag?.code ?? `goal-${section}`,
    at: stored.lastWords?.at ?? at,
    occurrence: occurrenceOf(goal),
    stoppedBy: !flag || flag.code === "stalled" ? [chatService(stored.agent, stored.sessionId)] : undefined,
    // Goals are often left to lapse, so a flag is no reason for a message.
    quiet: flag !== undefined,
    describe: () => ({
      source: "goal",
      title: titleOf(goal),
      label: flag ? FLAG_LABELS[flag.code] : `Goal ${section === "replied" ? "answered" : section}`,
      evidence: flag
        ? flags.map(({ evidence }) => evidence).join("; ")
        : (stored.lastWords?.text ?? stored.reason ?? ""),
      links: {
        goalId: stored.id,
        sessionId:
          stored.chat === null ? undefined : openableChat(suite, suite.team.agent(stored.agent), stored.sessionId),
      },
      ...goalControls(suite, goal),
    }),
  };
}

function activitiesOf({ name: agent, open, table }: AgentGoals): Activity[] {
  // An overdue wait is no longer work in progress.
  const active = open.active.filter(({ flags }) => !flags.some(({ code }) => code === "wait-overdue"));
  const resumed = open.stalled.filter(
    ({ halted, stored }) => halted === "resumed" && stored.chat && !stored.chat.endedAt,
  );
  const at = latest(
    ...Object.values(open).map(([newest]) => newest?.at),
    table.done.summary.newestAt,
    table.cleared.summary.newestAt,
  );
  return [
    ...[...active, ...resumed].map((goal): Activity => {
      const { halted, stored } = goal;
      return {
        agent,
        kind: "goal",
        title: titleOf(goal),
        working: Number(!halted),
        at,
        chatId: stored.sessionId,
        halted,
      };
    }),
    { agent, kind: "goal", title: "", working: 0, at },
  ];
}

function isUnreadable(suite: Suite, { name, reading }: AgentGoals): boolean {
  const agent = suite.team.agent(name);
  return reading.error !== null || (agent !== undefined && stateHasGone(suite, agent));
}

const readAgent = (suite: Suite, agent: AgentGoals): SourceReading => ({
  items: [...agent.open.waiting, ...agent.flagged].map((goal) => findingOf(suite, goal)),
  activities: activitiesOf(agent),
  unreadable: isUnreadable(suite, agent) ? [ID_PREFIX] : [],
  problems: agent.problems,
  // The index itself follows the clock.
  validUntil: Infinity,
});

function progressOf(goal: JudgedGoal | undefined): Progress {
  if (!goal) return progress("replaced or deleted", "stopped");
  const { group, reason } = goal.stored;
  const outcome = goalOutcome(goal.stored);
  const [flag] = goal.flags;
  if (flag)
    return progress(`${outcome ? "" : "active, "}${FLAG_LABELS[flag.code].toLowerCase()}`, outcome, flag.evidence);
  if (outcome === "success") return progress("achieved", outcome, reason);
  if (goal.stored.stop === "unconfirmed") return progress("done, unconfirmed", outcome, reason);
  if (group === "waiting") return progress(outcome === "needs-you" ? "waiting on you" : "you replied", outcome, reason);
  return progress(group ?? "cleared", outcome);
}

/** The team's lines show this, and the list of goals does not. */
const atWork = oncePer(({ open }: AgentGoals) => open.active.map(({ halted }) => halted).join());

const bareId = (id: string) => (id.startsWith(ID_PREFIX) ? id.slice(ID_PREFIX.length) : id);

export function goalSource(suite: Suite, index: GoalIndex): ItemSource {
  const readingOf = oncePer((agent: AgentGoals) => readAgent(suite, agent));
  const whole = memo<SourceReading>();

  function watched(goal: JudgedGoal): Watched {
    const { id, sessionId, agent } = goal.stored;
    return {
      kind: "goal",
      ids: [id, ID_PREFIX + id, sessionId],
      agent,
      title: titleOf(goal),
      passedOver: goal.section === "cleared",
      changedAt: goal.at,
      first: progressOf(goal),
      progress() {
        const owner = index.current().find(({ name }) => name === agent);
        if (owner?.reading.error) throw new Error(owner.reading.error);
        return progressOf(owner && goalNamed(owner, id));
      },
    };
  }

  return {
    read() {
      const all = index.current();
      return whole([goalsVersion(all), ...all.map(atWork)], "", () => joined(all.map(readingOf)));
    },
    find(id) {
      const goal = goalWithId(index.current(), bareId(id));
      return goal && findingOf(suite, goal);
    },
    watch(ids) {
      const goalsOf = (agent: AgentGoals) =>
        ids
          ? ids.flatMap((id) => goalNamed(agent, bareId(id)) ?? [])
          : SECTIONS.flatMap((section) => goalsIn(agent, section));
      return [...new Set(index.current().flatMap(goalsOf))].map(watched);
    },
  };
}
