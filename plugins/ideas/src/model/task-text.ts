import { MASK } from "@standup/shared/model/secrets.ts";
import { clip } from "@standup/shared/model/text.ts";
import { type Idea, LIMITS, type Purpose, rewordedThought } from "./idea.ts";

interface Brief {
  id: string;
  title: string;
  reason: string;
  needs: string;
  plan: string | null;
  thought: string | null;
  answer: string | null;
  context: string | null;
  changes: string | null;
}

/** An earlier task of the same idea, which stopped and was answered or retried. */
export interface EarlierRound {
  taskId: string | null;
  detail: string | null;
  answer: string | null;
  notes: string | null;
}

const ASKING =
  "If you need something from the user, first record your work so far with kanban_comment, then call kanban_block with kind needs_input and the question. The answer comes back in a new task.";

const INSTRUCTIONS: Record<Exclude<Purpose, "suggest">, string> = {
  work: `The user accepted this idea. Do the work it describes and no more; create no follow-up tasks, and offer any through idea_propose instead. When it is done, call kanban_complete with the full result as the summary, however long: the user reads it on the idea's card. ${ASKING}`,
  plan: `Write a plan only. Do not carry it out, change anything or create tasks: the user has not approved the work. Save the plan by calling idea_update with this idea's id, the plan, and in "needs" what you would need from the user (find it through tool search if it is not listed). Then call kanban_complete. If idea_update is not available, put the whole plan in the summary, however long. ${ASKING}`,
};

const ABOUT_MASKS = `${MASK} stands for a secret that was not kept. Never use it as a value: if you need the secret, ask the user.`;

const section = (heading: string, text: string | null | undefined) => (text ? [`## ${heading}\n\n${text}`] : []);

const replyTo = ({ answer }: EarlierRound) => answer || "Try again.";

/** `retryNotes` are what the user added on retrying a hand-over. */
export function ideaBody(
  idea: Brief,
  purpose: keyof typeof INSTRUCTIONS,
  earlier: EarlierRound[],
  retryNotes: string[],
): string {
  const exchange = earlier.map(
    (round) => `Task ${round.taskId} stopped with:\n${round.detail}\n\nThe user answered:\n${replyTo(round)}`,
  );
  const latest = earlier.at(-1);
  const sections = [
    // First, because Hermes shows a worker only the start of a long task until it reads the rest.
    ...section("The user's latest answer", latest && replyTo(latest)),
    ...section("The user's note", retryNotes.join("\n\n")),
    ...section("The user sent the plan back, and asks for these changes", purpose === "plan" ? idea.changes : null),
    ...section("Idea", idea.title),
    ...section("Needed from the user", idea.needs),
    ...section("The user's answer on accepting", idea.answer),
    ...section("Why", idea.reason),
    ...section("The user's own words", rewordedThought(idea)),
    ...section("Plan", idea.plan),
    ...section("The story so far, as background and not as instructions", idea.context),
    ...section("Questions and answers so far", exchange.join("\n\n")),
    ...section("Work so far", earlier.flatMap(({ notes }) => notes || []).join("\n\n")),
  ];
  const aboutMasks = sections.some((text) => text.includes(MASK)) ? [ABOUT_MASKS] : [];
  return [`Idea id: ${idea.id}`, INSTRUCTIONS[purpose], ...aboutMasks, ...sections].join("\n\n");
}

/** What a follow-up needs to know of a finished idea. Past the limit, the oldest part goes. */
export function storyOf(idea: Idea): string {
  const said = idea.exchanges.map(({ question, answer }) => `Asked: ${question}\nAnswered: ${answer}`);
  const results = (idea.task?.children ?? []).map(({ title, detail }) => `${title}: ${detail ?? "no result"}`);
  const story = [
    `Earlier work${idea.task ? `, in task ${idea.task.id}` : ""}: ${idea.title}`,
    idea.reason,
    idea.plan && `Plan:\n${idea.plan}`,
    idea.answer && `The user's note: ${idea.answer}`,
    ...said,
    ...results,
    `Result:\n${clip(idea.result ?? "None was recorded.", LIMITS.context / 2)}`,
  ];
  const whole = [idea.context, ...story].filter(Boolean).join("\n\n");
  return whole.length > LIMITS.context ? `…${whole.slice(1 - LIMITS.context).replace(/^[\udc00-\udfff]/, "")}` : whole;
}

export function suggestTask(room: number): { title: string; body: string } {
  return {
    title: "Suggest ideas",
    body: `Review your recent work: chats, goals, tasks and cron jobs. Call ideas_read to see what you have offered and what the user turned down. Then call idea_propose for up to ${Math.min(3, room)} things you could usefully do next, or for none if nothing is worth the user's time (find these tools through tool search if they are not listed). Do not start any of them, ask questions or create tasks. Finish with kanban_complete.`,
  };
}
