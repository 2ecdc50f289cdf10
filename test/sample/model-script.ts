import { DASHBOARD_PREFIX } from "@standup/shared/model/user-message.ts";
import {
  askUser,
  callTool,
  completeTask,
  JUDGE_MODEL,
  onTask,
  type Reply,
  type Script,
  say,
  type WorkerTask,
} from "../stub-model/script.ts";
import type { Agent } from "./agents.ts";
import { OFFERS, SUGGESTIONS } from "./ideas.ts";
import { BUCKET_TASK, REVIEW_TASK } from "./tasks.ts";

const ANSWERS_HEADING = "## Questions and answers so far";
const NOT_REAL = "The sample team runs on a scripted model, so no real work was done.";
const PLAN =
  "1. Look at how it works today, and at who would use it.\n2. Try the smallest version with five studios for two " +
  `weeks.\n3. Report the result, with a recommendation.\n\n${NOT_REAL}`;

function doIdea({ title, body }: WorkerTask): Reply[] {
  const offer = OFFERS.find((candidate) => title.includes(candidate.title));
  if (offer?.question && !body.includes(ANSWERS_HEADING)) return [askUser(offer.question)];
  return [completeTask(offer?.result ?? `Finished. ${NOT_REAL}`)];
}

function shapeIdea(id: string): Reply[] {
  return [callTool("idea_update", { id, plan: PLAN }), completeTask("The plan is on the idea's card.")];
}

function suggestIdea(agent: string): Reply[] {
  const [title, reason] = SUGGESTIONS[agent as Agent] ?? SUGGESTIONS.default;
  const offer = callTool("idea_propose", { title, reason, needs: "Only your go-ahead." });
  return [offer, completeTask(`I looked over my recent work and offered one idea: ${title}.`)];
}

function finishTask({ title, comments }: WorkerTask): Reply[] {
  const answer = comments.length > 0 ? `\n\nYour answer was:\n\n> ${comments.at(-1)}` : "";
  if (title.includes(BUCKET_TASK))
    return [completeTask(`The bucket is set up and holds last night's backup.${answer}`)];
  if (title.includes(REVIEW_TASK)) return [completeTask(`The rounding change is wrapped up.${answer}`)];
  return [completeTask(`Finished. ${NOT_REAL}`)];
}

const worker = onTask((task, { agent }) => {
  const ideaId = task.body.match(/^Idea id: (\S+)/m)?.[1];
  if (ideaId) return task.title.startsWith("Plan only: ") ? shapeIdea(ideaId) : doIdea(task);
  return task.title.startsWith("Suggest ideas") ? suggestIdea(agent) : finishTask(task);
});

const chat: Script = ({ model }) =>
  model === JUDGE_MODEL
    ? say(
        JSON.stringify({
          verdict: "done",
          reason: "A scripted model cannot do this work, so the goal is unachievable.",
        }),
      )
    : say("Noted. I am a sample agent on a scripted model, so this is all that I can say here.");

const GOES_ON = "Thank you. I went on from there, and it is finished.";

/** A reply from the Goals tab is all that a goal or a chat needs to reach its end. */
const replied: Script = ({ model, prompt }) => {
  if (model !== JUDGE_MODEL) return prompt.includes(DASHBOARD_PREFIX) ? say(`${GOES_ON}\n\n${NOT_REAL}`) : undefined;
  const verdict = { verdict: "done", reason: "The agent completed the work and delivered the result." };
  return prompt.includes(GOES_ON) ? say(JSON.stringify(verdict)) : undefined;
};

/** What the sample team's model does: it sees tasks and answered goals through to a result, and is frank in chats. */
export const SAMPLE_SCRIPTS: Script[] = [worker, replied, chat];
