import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { clip } from "@standup/shared/model/text.ts";
import type { OpenQuestion } from "@standup/shared/model/wire.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks } from "@standup/shared/server/task-index.ts";
import { papersOf } from "@standup/shared/server/task-papers.ts";
import type { Idea, ShownIdea } from "../model/idea.ts";
import { handoffsOf } from "./idea-rows.ts";

const LISTED_BYTES = 12_000;
const LISTED_TEXT = 1200;
const LISTED_EXCHANGES = 3;
const CHILD_DETAIL = 200;

function shortened(idea: Idea, limit: number): { short: Idea; cut: boolean } {
  let cut = idea.exchanges.length > LISTED_EXCHANGES;
  const within = <Text extends string | null>(text: Text, length = limit) => {
    cut ||= text !== null && text.length > length;
    return (text && clip(text, length)) as Text;
  };
  const { task } = idea;
  const short = {
    ...idea,
    reason: within(idea.reason),
    needs: within(idea.needs),
    plan: within(idea.plan),
    result: within(idea.result),
    thought: within(idea.thought),
    context: within(idea.context),
    changes: within(idea.changes),
    answer: within(idea.answer),
    dismissReason: within(idea.dismissReason),
    task: task && {
      ...task,
      question: within(task.question),
      summary: within(task.summary),
      cause: within(task.cause),
      children: task.children.map((child) => ({
        ...child,
        title: within(child.title),
        detail: within(child.detail, Math.min(limit, CHILD_DETAIL)),
      })),
    },
    exchanges: idea.exchanges
      .slice(-LISTED_EXCHANGES)
      .map(({ question, answer }) => ({ question: within(question), answer: within(answer) })),
  };
  return { short, cut };
}

function questionOf(suite: Suite, { id, task, actions }: Idea): OpenQuestion | null {
  if (!task || !actions.includes("answer")) return null;
  const eventId = handoffsOf(suite, id).at(-1)?.eventId ?? 0;
  const isReview = currentTasks(suite).open.some(
    ({ task: { board, id }, state }) => board === DEFAULT_BOARD && id === task.id && state.code === "review",
  );
  return { board: DEFAULT_BOARD, taskId: task.id, eventId, ...(isReview && { isReview }) };
}

const treeOf = (text: string | null | undefined) => (text ? markdownTree(text) : undefined);

export function wholeIdea(suite: Suite, idea: Idea): ShownIdea {
  const { reason, plan, result, task, handoff } = idea;
  return {
    ...idea,
    trees: { reason: treeOf(reason), plan: treeOf(plan), result: treeOf(result), question: treeOf(task?.question) },
    cut: false,
    openQuestion: questionOf(suite, idea),
    papers: task && papersOf(suite, DEFAULT_BOARD, task.id, `${task.status} ${idea.updatedAt}`),
    undoFor: handoff?.undoUntil ? Math.max(0, Date.parse(handoff.undoUntil) - suite.now()) : 0,
  };
}

/** Cut as far as it takes for one card never to fill a list by itself. */
export function listedIdea(suite: Suite, idea: Idea, limit = LISTED_TEXT): ShownIdea {
  const { short, cut } = shortened(idea, limit);
  const shown = { ...wholeIdea(suite, short), cut };
  const fits = limit < 50 || Buffer.byteLength(JSON.stringify(shown)) <= LISTED_BYTES;
  return fits ? shown : listedIdea(suite, idea, Math.floor(limit / 3));
}
