import { setTimeout as sleep } from "node:timers/promises";
import { type Format, say, show } from "@standup/shared/cli/output.ts";
import { titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { plainLine, plainText } from "@standup/shared/model/text.ts";
import { createSuite, type Suite } from "@standup/shared/server/suite.ts";
import { type Idea, isOffer, SECTION_LABELS, SECTIONS } from "../model/idea.ts";
import { hasEnded } from "../model/idea-state.ts";
import * as inputs from "../model/inputs.ts";
import { askForIdeas, readAsks } from "../server/asks.ts";
import * as decisions from "../server/decisions.ts";
import { dueErrands } from "../server/hand-over.ts";
import { ideaProblems } from "../server/idea-problems.ts";
import { getIdea, handoffsOf, openHandoffs } from "../server/idea-rows.ts";
import { IdeaSync } from "../server/idea-sync.ts";
import { matching, readIdea, readIdeas } from "../server/idea-view.ts";
import * as work from "../server/new-work.ts";
import { obstacles } from "../server/obstacles.ts";
import { propose as proposeIdea } from "../server/offers.ts";
import { isRead, noteRead, noteWritten } from "../server/read-wording.ts";
import * as rounds from "../server/rounds.ts";

type Options = Format & { agent?: string; search?: string; text?: string };

function commandParts(context: HermesContext) {
  const suite = createSuite(context);
  return { suite, ideas: new IdeaSync(suite) };
}

type Parts = ReturnType<typeof commandParts>;

function progress({ task, handoff, status, result, dismissReason, needs }: Idea): string {
  if (status === "dismissed") return dismissReason ?? "";
  if (handoff) return handoff.error ?? "starting";
  const children = task?.children.filter((child) => child.status !== "dropped") ?? [];
  if (task?.status === "working" && children.length > 0)
    return `${children.filter((child) => child.status === "done").length} of ${children.length} child tasks done`;
  if (task && (status !== "done" || !hasEnded(task.status)))
    return [`task ${task.id} ${task.status}`, task.question ?? task.cause ?? task.summary].filter(Boolean).join(": ");
  return result ?? (status === "proposed" && needs ? `Needs from you: ${needs}` : "");
}

const row = (idea: Idea) => [idea.id, idea.agent ?? "you", idea.status, idea.title, progress(idea)];

/** A list is what an offer is approved from, so it says more of one than its title. */
const gist = (idea: Idea) =>
  isOffer(idea) ? [idea.reason, idea.plan && `Plan: ${idea.plan}`].filter(Boolean).join(" ") : null;

function wording({ id, revision, title, reason, needs, plan }: Idea): string {
  const parts = [
    `${id}, revision ${revision}: ${title}`,
    reason,
    needs && `Needs from you: ${needs}`,
    plan && `Plan:\n${plan}`,
  ];
  return plainText(parts.filter(Boolean).join("\n\n"));
}

export async function list(context: HermesContext, options: Options): Promise<void> {
  const { suite, ideas: sync } = commandParts(context);
  await sync.catchUp();
  const ideas = matching(suite, readIdeas(suite), { agent: options.agent, q: options.search });
  const asks = readAsks(suite, obstacles(suite)).filter(({ agent }) => !options.agent || agent === options.agent);
  const section = (name: Idea["section"]) => {
    const shown = ideas.filter((idea) => idea.section === name);
    return titled(SECTION_LABELS[name], shown.map(row), shown.map(gist));
  };
  const asked =
    asks.length > 0
      ? [
          titled(
            "Asked for ideas",
            asks.map(({ agent, status, cause }) => [agent, status, cause ?? ""]),
          ),
        ]
      : [];
  show(options, { ideas, asks, problems: ideaProblems(suite, sync) }, () =>
    [...SECTIONS.map(section), ...asked].join("\n\n"),
  );
  noteRead(suite, ideas);
}

/** Another process may hold an errand, so this waits for it to end and takes over if that process dies. */
async function handOverAll({ suite, ideas }: Parts, ideaId: string | null): Promise<void> {
  const isOwed = () => dueErrands(suite).some((errand) => errand.ideaId === ideaId);
  while (isOwed()) {
    await ideas.catchUp();
    if (isOwed()) await sleep(100);
  }
  ideas.tidy();
}

function requireArchived({ ideas }: Parts, id: string): void {
  const error = ideas.retirements().find(({ ideaId, error }) => ideaId === id && error)?.error;
  if (error)
    throw new StandupError(
      "unavailable",
      `The decision is kept, but its task is still open. ${error} The dashboard, or a later command, tries again.`,
    );
}

/** Runs a decision that returns its idea's id, hands over what it starts, and prints the idea. */
async function decide(
  context: HermesContext,
  format: Format,
  decision: (suite: Suite) => string | Promise<string>,
): Promise<void> {
  const parts = commandParts(context);
  parts.ideas.followNow();
  const id = await decision(parts.suite);
  await handOverAll(parts, id);
  const idea = readIdea(parts.suite, id);
  show(format, idea, () => plainLine([`${idea.id} ${idea.status}`, progress(idea)].filter(Boolean).join(". ")));
  if (idea.handoff?.error && idea.status !== "dismissed") {
    throw new StandupError(
      "unavailable",
      `The decision is kept, but no task started. ${idea.handoff.error} Retry with: hermes-standup ideas retry ${id}`,
    );
  }
  requireArchived(parts, id);
}

const onIdea =
  (decision: (suite: Suite, id: string, options: Options) => unknown) =>
  (context: HermesContext, id: string, options: Options) =>
    decide(context, options, async (suite) => {
      await decision(suite, id, options);
      return id;
    });

export const accept = onIdea((suite, id, options) => {
  const acceptance = parseInput(inputs.acceptSchema, options);
  const found = getIdea(suite, id);
  if (acceptance.revision !== undefined || !isOffer(found) || isRead(found))
    return decisions.accept(suite, id, { ...acceptance, revision: acceptance.revision ?? found.revision }, 0);
  const idea = readIdea(suite, id);
  show(options, idea, () => wording(idea));
  noteRead(suite, [idea]);
  throw new StandupError(
    "conflict",
    "This idea was revised since you saw it, so nothing was started. Its new wording is above; accept again to approve that.",
  );
});
export const dismiss = onIdea((suite, id, options) =>
  decisions.dismiss(suite, id, parseInput(inputs.dismissSchema, options).reason, 0),
);
export const shape = onIdea((suite, id, options) =>
  decisions.shape(suite, id, parseInput(inputs.agentSchema, options).agent),
);
export const sendBack = onIdea((suite, id, options) =>
  decisions.sendBack(suite, id, parseInput(inputs.requestSchema, options)),
);
export const retry = onIdea((suite, id, options) => rounds.retry(suite, id, parseInput(inputs.retrySchema, options)));
export const reassign = onIdea((suite, id, options) =>
  rounds.reassign(suite, id, parseInput(inputs.agentSchema, options).agent),
);
export const edit = onIdea((suite, id, options) =>
  work.edit(suite, id, parseInput(inputs.thoughtSchema, options).text),
);
export const undo = onIdea(decisions.undo);
export const cancel = onIdea(decisions.cancel);

export const answer = onIdea((suite, id, options) => {
  const asker = handoffsOf(suite, id).at(-1);
  const question = { taskId: asker?.taskId ?? "", eventId: asker?.eventId ?? 0 };
  rounds.answerIdea(suite, id, { ...question, answer: parseInput(inputs.replySchema, options).text });
});

export const park = (context: HermesContext, text: string, format: Format) =>
  decide(context, format, (suite) => work.park(suite, parseInput(inputs.thoughtSchema, { text }).text).id);

export const start = (context: HermesContext, options: Options) =>
  decide(context, options, (suite) => work.start(suite, parseInput(inputs.startSchema, options), 0));

export const followUp = (context: HermesContext, id: string, options: Options) =>
  decide(context, options, (suite) => work.followUp(suite, id, parseInput(inputs.requestSchema, options), 0));

export function propose(context: HermesContext, options: Options): Promise<void> {
  const { agent, ...offer } = parseInput(inputs.agentOfferSchema, options);
  return decide(context, options, (suite) => {
    const { idea } = proposeIdea(suite, { agent, sessionId: null }, offer);
    noteWritten(suite, idea);
    return idea.id;
  });
}

export async function remove(context: HermesContext, id: string, format: Format): Promise<void> {
  const parts = commandParts(context);
  parts.ideas.followNow();
  decisions.deleteIdea(parts.suite, id);
  await handOverAll(parts, id);
  show(format, { id, deleted: true }, () => `${id} deleted`);
  requireArchived(parts, id);
}

export async function ask(context: HermesContext, options: Options): Promise<void> {
  const { agent } = parseInput(inputs.agentSchema, options);
  const parts = commandParts(context);
  parts.ideas.followNow();
  askForIdeas(parts.suite, agent);
  await handOverAll(parts, null);
  const error = openHandoffs(parts.suite).findLast(({ ideaId, assignee }) => !ideaId && assignee === agent)?.error;
  if (error) throw new StandupError("unavailable", error);
  const cause = readAsks(parts.suite, obstacles(parts.suite)).find((asked) => asked.agent === agent)?.cause;
  say(plainLine(`Asked ${agent} for ideas. ${cause ?? ""}`));
}
