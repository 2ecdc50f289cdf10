import { setTimeout as sleep } from "node:timers/promises";
import { type Format, say, show } from "@standup/shared/cli/output.ts";
import { titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { answerSchema } from "@standup/shared/server/questions.ts";
import { createSuite, type Suite } from "@standup/shared/server/suite.ts";
import { type Idea, SECTION_LABELS, SECTIONS } from "../model/idea.ts";
import { acceptSchema, agentSchema, dismissSchema, offerSchema, parkSchema, retrySchema } from "../model/inputs.ts";
import { askForIdeas, readAsks } from "../server/asks.ts";
import * as decisions from "../server/decisions.ts";
import { dueHandoffs, handOverDue } from "../server/hand-over.ts";
import { ideaProblems } from "../server/idea-list.ts";
import { handoffsOf, openHandoffs } from "../server/idea-rows.ts";
import { IdeaSync } from "../server/idea-sync.ts";
import { matching, obstacles, readIdea, readIdeas } from "../server/idea-view.ts";
import { propose as proposeIdea } from "../server/offers.ts";

type Options = Format & { agent?: string; search?: string };

function commandParts(context: HermesContext) {
  const suite = createSuite(context);
  return { suite, ideas: new IdeaSync(suite) };
}

type Parts = ReturnType<typeof commandParts>;

async function syncIdeas({ suite, ideas }: Parts): Promise<void> {
  await handOverDue(suite);
  ideas.follow();
}

function progress({ task, handoff, status, result, dismissReason, needs }: Idea): string {
  if (status === "dismissed") return dismissReason ?? "";
  if (handoff) return handoff.error ?? "starting";
  if (task && (status !== "done" || task.status !== "failed"))
    return [`task ${task.id} ${task.status}`, task.question ?? task.cause ?? task.summary].filter(Boolean).join(": ");
  return result ?? (status === "proposed" && needs ? `Needs from you: ${needs}` : "");
}

const row = (idea: Idea) => [idea.id, idea.agent ?? "you", idea.status, idea.title, progress(idea)];

export async function list(context: HermesContext, options: Options): Promise<void> {
  const parts = commandParts(context);
  await syncIdeas(parts);
  const ideas = matching(readIdeas(parts.suite), { agent: options.agent, q: options.search });
  const problems = ideaProblems(parts.suite, parts.ideas);
  const section = (name: Idea["section"]) =>
    titled(SECTION_LABELS[name], ideas.filter((idea) => idea.section === name).map(row));
  show(options, { ideas, problems }, () => SECTIONS.map(section).join("\n\n"));
}

/** Another process may hold a hand-over, so this waits for it to end and takes over if that process dies. */
async function handOverAll(parts: Parts): Promise<void> {
  await syncIdeas(parts);
  while (dueHandoffs(parts.suite).length > 0) {
    await sleep(100);
    await syncIdeas(parts);
  }
}

/** Runs a decision that returns its idea's id, hands over what it starts, and prints the idea. */
async function decide(context: HermesContext, format: Format, decision: (suite: Suite) => string): Promise<void> {
  const parts = commandParts(context);
  parts.ideas.followNow();
  const id = decision(parts.suite);
  if (dueHandoffs(parts.suite).some(({ ideaId }) => ideaId === id)) await handOverAll(parts);
  const idea = readIdea(parts.suite, id);
  show(format, idea, () => plainLine([`${idea.id} ${idea.status}`, progress(idea)].filter(Boolean).join(". ")));
  if (idea.handoff?.error && idea.status !== "dismissed") {
    throw new StandupError(
      "unavailable",
      `The decision is kept, but no task started. ${idea.handoff.error} Retry with: hermes-standup ideas retry ${id}`,
    );
  }
}

const onIdea =
  (decision: (suite: Suite, id: string, options: Options) => void) =>
  (context: HermesContext, id: string, options: Options) =>
    decide(context, options, (suite) => {
      decision(suite, id, options);
      return id;
    });

export const accept = onIdea((suite, id, options) => decisions.accept(suite, id, parseInput(acceptSchema, options), 0));
export const dismiss = onIdea((suite, id, options) =>
  decisions.dismiss(suite, id, parseInput(dismissSchema, options).reason, 0),
);
export const shape = onIdea((suite, id, options) => decisions.shape(suite, id, parseInput(agentSchema, options).agent));
export const retry = onIdea((suite, id, options) =>
  decisions.retry(suite, id, parseInput(retrySchema, options).answer),
);
export const undo = onIdea(decisions.undo);

export const answer = (context: HermesContext, id: string, text: string, format: Format) =>
  onIdea((suite) => {
    const asker = handoffsOf(suite, id).at(-1);
    const question = { board: "", taskId: asker?.taskId ?? "", eventId: asker?.eventId ?? 0 };
    decisions.answerIdea(suite, id, parseInput(answerSchema, { ...question, answer: text }));
  })(context, id, format);

export const park = (context: HermesContext, text: string, format: Format) =>
  decide(context, format, (suite) => decisions.park(suite, parseInput(parkSchema, { text }).text).id);

export function propose(context: HermesContext, options: Options): Promise<void> {
  const { agent, ...offer } = parseInput(offerSchema.extend(agentSchema.shape), options);
  return decide(context, options, (suite) => proposeIdea(suite, { agent, sessionId: null }, offer).idea.id);
}

export async function ask(context: HermesContext, options: Options): Promise<void> {
  const { agent } = parseInput(agentSchema, options);
  const parts = commandParts(context);
  parts.ideas.followNow();
  askForIdeas(parts.suite, agent);
  await handOverAll(parts);
  const error = openHandoffs(parts.suite).findLast(({ ideaId, assignee }) => !ideaId && assignee === agent)?.error;
  if (error) throw new StandupError("unavailable", error);
  const cause = readAsks(parts.suite, obstacles(parts.suite)).find((asked) => asked.agent === agent)?.cause;
  say(plainLine(`Asked ${agent} for ideas. ${cause ?? ""}`));
}
