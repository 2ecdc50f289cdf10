import type { ShownIdea } from "@standup/ideas/model/idea.ts";
import { UNDO_WINDOW } from "@standup/ideas/server/decisions.ts";
import { readRetirements } from "@standup/ideas/server/retirements.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { inProcess } from "../in-process.ts";
import type { TaskRow } from "../records/kanban-rows.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { scratchEnv } from "../rig/offline-home.ts";
import { Program } from "../rig/program.ts";
import { until } from "../rig/until.ts";
import { fakeHermes } from "./fake-hermes.ts";
import { filesHolding } from "./files-holding.ts";

export const OFFER = { title: "I can renew the three domains", reason: "They expire this month.", needs: "A card" };

export const tasksOn = (home: ScratchHome) =>
  home.board().transact((db) => db.prepare<[], TaskRow>("SELECT * FROM tasks ORDER BY rowid").all());

/** The Ideas routes and tools on a scratch home, with a clock that the test can put forward. */
export function ideasDesk(home: ScratchHome, env: NodeJS.ProcessEnv) {
  let ahead = 0;
  let stoppedAt: number | undefined;
  const wired = inProcess({ root: home.root, env }, { now: () => (stoppedAt ?? Date.now()) + ahead });
  const { call, tool } = wired;
  const idea = (id: string): Promise<ShownIdea> => call(`ideas/ideas/${id}`);
  const decide = (id: string, decision: string, body = {}): Promise<ShownIdea> =>
    call(`ideas/ideas/${id}/${decision}`, body);
  /** One beat of the service: it collects, follows tasks and starts the hand-overs that are due. */
  const tick = () => call("ideas/pulse");
  const tickUntil = <T>(what: string, probe: () => T | Promise<T>) => until(what, () => tick().then(probe));

  function owed(): number {
    const suite = createSuite({ root: home.root, env });
    const { length } = readRetirements(suite);
    suite.store.close();
    return length;
  }

  /** Lets the chance to undo pass, and waits for the hand-over to succeed or fail. */
  function settled(id: string): Promise<ShownIdea> {
    ahead += UNDO_WINDOW;
    return tickUntil("the hand-over", async () => {
      const found = await idea(id);
      return found.handoff && !found.handoff.error ? undefined : found;
    });
  }

  function propose(offer: object = {}, agent = "ops"): string {
    const { id, error } = tool({ agent, sessionId: "chat-1" }, "idea_propose", { ...OFFER, ...offer });
    if (error) throw new Error(error);
    return id;
  }

  /** Proposes and accepts an idea, and waits for its task. */
  async function started(offer: object = {}, acceptance: object = {}) {
    const id = propose(offer);
    await decide(id, "accept", { revision: 1, ...acceptance });
    const { task, handoff } = await settled(id);
    if (!task) throw new Error(`No task started: ${handoff?.error}`);
    return { id, taskId: task.id };
  }

  /** Answers the idea's open question, and waits for the hand-over. */
  async function answer(id: string, text: string): Promise<ShownIdea> {
    await call("ideas/answer", { ...(await idea(id)).openQuestion, answer: text });
    return settled(id);
  }

  return {
    ...wired,
    home,
    idea,
    decide,
    tick,
    tickUntil,
    settled,
    propose,
    started,
    answer,
    park: async (text: string): Promise<string> => (await call("ideas/ideas", { text })).id,
    tasks: () => tasksOn(home),
    filesHolding: (text: string) => filesHolding(home.root, text),
    /** Waits until the task is archived, and that has been read back. */
    archived: (taskId: string) =>
      tickUntil("the archiving", () => home.board().task(taskId).status === "archived" && owed() === 0),
    /** So that a slow machine cannot use up the chance to undo. */
    stopClock(): void {
      stoppedAt = Date.now();
    },
    pass(time: number): void {
      ahead += time;
    },
  };
}

/** A desk with the profiles `ops` and `scout`, and a `hermes` that the test controls. */
export async function fakeDesk() {
  const home = testHome();
  for (const name of ["ops", "scout"]) home.profile(name);
  const hermes = await fakeHermes(home);
  const env = { ...scratchEnv(home), HERMES_BIN: hermes.bin };
  const desk = ideasDesk(home, env);
  desk.stopClock();
  const command = (...args: string[]) => new Program(process.execPath, [BUILT_CLI, ...args], { env, cwd: home.dir });
  return { ...desk, hermes, env, command, board: home.board() };
}
