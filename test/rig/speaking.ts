import { runnerDoors } from "@standup/shared/hermes/door.ts";
import { readChatState } from "@standup/shared/hermes/stored-chat.ts";
import { lastSaid } from "@standup/shared/hermes/transcript.ts";
import type { Item } from "@standup/shared/model/status.ts";
import { DASHBOARD_PREFIX } from "@standup/shared/model/user-message.ts";
import type { Shown } from "@standup/shared/standup/show.ts";
import { callTool, JUDGE_MODEL, onJudge, type Script, say } from "../stub-model/script.ts";
import type { HermesRig } from "./hermes-rig.ts";
import { descendantsOf } from "./process-tree.ts";
import { until } from "./until.ts";

export const ASKS = "The draft is ready. May I send it?";
export const HALF = "Half of them are sent.";
export const ALL = "All of them are sent.";
export const NEEDS_USER = "The agent is waiting for the user's approval to send it.";

export const askTool = (...questions: string[]) =>
  callTool("clarify", { question: questions[0], questions: questions.map((question) => ({ question })) });

/** An agent that asks before a mailing, and then needs two turns for it. */
export const MAILING: Script[] = [
  onJudge(({ prompt, body }) => {
    if (prompt.includes(ALL)) return { verdict: "done", reason: "The mailing was sent to everyone." };
    if (!prompt.includes(ASKS)) return { verdict: "continue", reason: "Some are left." };
    const knowsBlocked = /verdict\W+blocked/.test(JSON.stringify(body.messages));
    return { verdict: knowsBlocked ? "blocked" : "done", reason: NEEDS_USER };
  }),
  ({ prompt }) => {
    if (prompt.includes("[Continuing toward")) return say(ALL);
    return say(prompt.includes("Mail the") && !prompt.includes(DASHBOARD_PREFIX) ? ASKS : HALF);
  },
];

/** Holds back the first model call that it matches until `release`, and leaves the answer to later scripts. */
export function holdBack(who: "agent" | "judge", marker: string) {
  let [isHeld, release] = [false, () => {}];
  const script: Script = async ({ model, prompt }) => {
    if (isHeld || (model === JUDGE_MODEL) !== (who === "judge") || !prompt.includes(marker)) return undefined;
    isHeld = true;
    await new Promise<void>((resolve) => {
      release = resolve;
    });
    return undefined;
  };
  return { script, reached: () => until(`the ${who} to be called`, () => isHeld), release: () => release() };
}

/** One agent's goals and chats, as the built command shows them and as Hermes stores them. */
export function deskOf(rig: HermesRig, name: string) {
  const profile = { name, home: rig.home.profile(name) };
  const json = async (...args: string[]) => JSON.parse(await rig.startCli(...args, "--json").output());
  const goal = (sessionId: string) => readChatState(profile, sessionId).goal;
  return {
    goal,
    said: (sessionId: string) => lastSaid(profile, sessionId).map(({ text }) => text),
    show: (id: string): Promise<Shown> => json("show", id),
    item: (part: string): Promise<Item> =>
      until(`an item about "${part}"`, async () => {
        const { needsYou, attention } = await json("status");
        return [...needsYou, ...attention].find(({ title }) => title.includes(part));
      }),
    /** The chat of the goal that this item is about. */
    chatOf: async ({ goalId }: Item["links"]): Promise<string> =>
      (await json("goals")).goals.find(({ id }: { id: string }) => id === goalId).sessionId,
    async act(id: string, action: string, text?: string) {
      const { code, stdout, stderr } = await rig.cli("act", id, action, ...(text ? [`--text=${text}`] : []));
      return { ok: code === 0, output: stdout + stderr };
    },
    achieved: (sessionId: string) =>
      until("the goal to be achieved", () => goal(sessionId)?.last_reason?.includes("sent to everyone")),
    /** How many turns began with these words. */
    turnsWith: (words: string) =>
      rig.model.turns.filter(
        ({ model, prompt, results }) => model !== JUDGE_MODEL && prompt.includes(words) && results.length === 0,
      ).length,
    runnersEnded: () => until("the runners to end", () => runnerDoors(rig.home.root).length === 0),
    helpers: () => runnerDoors(rig.home.root).flatMap(({ pid }) => descendantsOf(pid)),
  };
}
