import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Goal } from "@standup/goals-page/model/goal.ts";
import type { IdeaList, ShownIdea } from "@standup/ideas/model/idea.ts";
import type { Status } from "@standup/shared/model/status.ts";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { gitInstall } from "../installed/git-install.ts";
import { KanbanBoard } from "../records/kanban-board.ts";
import { ScratchHome } from "../records/scratch-home.ts";
import { openPage } from "../rig/browser.ts";
import { describeWithBrowser, describeWithHermes, startBrowser, startRig } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesInstall } from "../rig/hermes-install.ts";
import { descendantsOf, stillRunning } from "../rig/process-tree.ts";
import { Program } from "../rig/program.ts";
import { until } from "../rig/until.ts";
import { OFFERS, PARKED, SUGGESTIONS } from "../sample/ideas.ts";
import { BUCKET_TASK } from "../sample/tasks.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** What `npm start` runs once it has built. */
async function npmStart(args: string[], env: NodeJS.ProcessEnv = {}) {
  const options = { cwd: checkout, env: { ...process.env, ...env } };
  const program = new Program(process.execPath, ["--import", "tsx", "scripts/dev/start/main.ts", ...args], options);
  const origin = await program.waitFor(
    "the Goals URL",
    () => program.stdout.match(/(http:\S+)\/goals\n/)?.[1],
    200_000,
  );
  const root = [...program.stderr.matchAll(/sample team in (.+)/g)].at(-1)?.[1] as string;
  const token = (await (await fetch(origin)).text()).match(/__HERMES_SESSION_TOKEN__="(.+?)"/)?.[1] ?? "";

  const headers = { "X-Hermes-Session-Token": token, "content-type": "application/json" };
  const send = (method: string, path: string, body?: object) =>
    fetch(`${origin}/api/${path}`, { method, headers, body: JSON.stringify(body) });
  async function api<Reply>(route: string, body?: object): Promise<Reply> {
    const response = await send(body ? "POST" : "GET", `plugins/${route}`, body);
    if (!response.ok) throw new Error(`${route} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }
  const interrupt = () => {
    program.child.kill("SIGINT");
    return program.outcome;
  };
  return { program, origin, root, send, api, interrupt };
}

describeWithHermes("npm start, when the user's hermes is a git install", () => {
  let user: ScratchHome;
  let launcher: string;
  let sample: Awaited<ReturnType<typeof npmStart>>;
  beforeAll(async () => {
    user = new ScratchHome("standup-user-");
    launcher = gitInstall(inject("hermes") as HermesInstall, user);
    const PATH = [dirname(launcher), process.env.PATH].join(delimiter);
    sample = await npmStart([], { ...user.env, PATH, HERMES_BIN: undefined });
  });
  afterAll(async () => {
    await sample?.interrupt();
    user?.remove();
  });

  const status = () => sample.api<Status>("goals-page/status");
  const ideaOnce = (title: string | undefined, isReady: (idea: ShownIdea) => unknown = () => true) =>
    until(`the idea "${title}"`, async () => {
      const { ideas } = await sample.api<IdeaList>("ideas/ideas");
      return ideas.find((idea) => idea.title === title && isReady(idea));
    });

  test("runs on that install", () => {
    expect(sample.program.stderr.match(/Using .+/g)).toEqual([`Using ${launcher}`]);
  });

  test("leaves a real gateway alone, whichever button is pressed", async () => {
    // Without the guard the buttons would look through this machine's processes, so it is shown to be there first.
    expect((await sample.send("POST", "no-such-button")).status).toBe(403);
    const buttons = [
      ...["restart", "stop", "start"].flatMap((verb) => [`gateway/${verb}`, `gateway/${verb}?profile=coder`]),
      "hermes/update",
      "webhooks/enable",
    ].map((path) => ["POST", path] as const);
    const presses = [...buttons, ["DELETE", "profiles/coder"] as const];
    // Under a method that Hermes has no route for, each path is tried without effect.
    for (const [, path] of presses) expect((await sample.send("PURGE", path)).status).toBe(403);

    const decoy = await startGateway(await startRig({ profiles: ["coder"] }), "coder");
    for (const [method, path] of presses) {
      const reply = await sample.send(method, path);
      expect([reply.status, await reply.json()]).toEqual([403, { detail: expect.stringContaining("turned off") }]);
    }
    expect(
      readdirSync(join(sample.root, "logs")).filter((name) =>
        /^(gateway-(restart|stop|start)|hermes-update)/.test(name),
      ),
    ).toEqual([]);
    expect(decoy.isRunning).toBe(true);
  });

  test("shows eleven agents on an ordinary morning, with every flag", async () => {
    const { agents, counts, problems } = await status();
    expect(problems).toEqual([]);
    expect(counts).toMatchObject({ needsYou: 7, attention: 10 });
    expect(agents).toHaveLength(11);
    expect(agents.filter(({ idle }) => idle).map(({ name }) => name)).toContain("recruiter");
    // A gateway that serves all profiles gives a state.db even to the one that never had a chat.
    expect(agents.filter(({ name, state }) => state !== "ok" && name !== "design")).toEqual([]);

    const { goals } = await sample.api<{ goals: Goal[] }>("goals-page/goals?attention=any");
    expect(goals.flatMap(({ attention }) => attention.map(({ code }) => code)).sort()).toEqual([
      "auto-paused",
      "blocked",
      "budget-exhausted",
      "gate-failing",
      "judge-failing",
      "stalled",
      "wait-overdue",
    ]);
  });

  test("runs an accepted idea through its question to its result", async () => {
    const offer = OFFERS.find(({ question }) => question);
    const { id, revision } = await ideaOnce(offer?.title);
    await sample.api(`ideas/ideas/${id}/accept`, { revision });
    const asking = await ideaOnce(offer?.title, (idea) => idea.openQuestion);
    expect(asking.task?.question).toBe(offer?.question);

    await sample.api("ideas/answer", { ...asking.openQuestion, answer: "30 days" });
    const done = await ideaOnce(offer?.title, (idea) => idea.status === "done");
    expect(done.task?.summary).toBe(offer?.result);
  });

  test("shapes a parked idea, and offers a new one when asked", async () => {
    const { id } = await ideaOnce(PARKED[0]);
    await sample.api(`ideas/ideas/${id}/shape`, { agent: "research" });
    await sample.api("ideas/ask", { agent: "coder" });

    expect((await ideaOnce(PARKED[0], (idea) => idea.status === "proposed")).plan).toContain("smallest version");
    expect((await ideaOnce(SUGGESTIONS.coder[0])).agent).toBe("coder");
  });

  test("finishes a task once its question is answered, and has left the others as they were", async () => {
    const question = (await status()).needsYou.find(({ title }) => title === BUCKET_TASK)?.question;
    await sample.api("goals-page/answer", { ...question, answer: "Frankfurt" });

    await expect.poll(() => new KanbanBoard(sample.root).task(question?.taskId ?? "").status).toBe("done");
    await expect.poll(async () => (await status()).counts).toMatchObject({ needsYou: 6, attention: 10 });
  });

  test("leaves no process and no scratch home after Ctrl-C, even with a worker under way", async () => {
    const board = new KanbanBoard(sample.root);
    const id = board.create({ assignee: "ops" });
    const workerPid = () =>
      board.transact((db) => db.prepare("SELECT worker_pid FROM tasks WHERE id = ?").pluck().get(id));
    const worker = await until("a worker", workerPid);
    const family = descendantsOf(sample.program.child.pid as number);
    expect(family).toContain(worker);

    expect((await sample.interrupt()).code).toBe(0);
    await expect.poll(() => stillRunning(family)).toEqual([]);
    expect(existsSync(sample.root)).toBe(false);
  });
});

describeWithHermes("npm start, when the user's hermes does not start", () => {
  test("says so, and runs the sample on the pinned release", async () => {
    const { program, api, interrupt } = await npmStart([], { HERMES_BIN: "false" });
    onTestFinished(async () => void (await interrupt()));
    expect(program.stderr).toMatch(/Your Hermes cannot run the sample.*Using \S+\.venv-hermes/s);
    expect(existsSync(program.stderr.match(/sample team in (.+)/)?.[1] as string)).toBe(false);
    expect((await api<Status>("goals-page/status")).agents).toHaveLength(11);
  });
});

describeWithBrowser("npm start where Hermes cannot be had", () => {
  test("says so, and serves the three tabs on the preview page", async () => {
    const { program, origin, root, interrupt } = await npmStart([], { HERMES_BIN: "no-such-hermes" });
    onTestFinished(async () => void (await interrupt()));
    expect(program.stderr).toContain("Hermes cannot be had: HERMES_BIN is no-such-hermes");

    const page = await openPage(await startBrowser(), `${origin}/goals`);
    await page.getByText("Sample data").first().waitFor();
    const shownOn = {
      Feed: "The double booking fix is live",
      Ideas: OFFERS[0]?.title as string,
      Goals: "Add waiting lists to fully booked classes",
    };
    for (const [tab, text] of Object.entries(shownOn)) {
      await page.getByRole("navigation", { name: "Tabs" }).getByRole("link", { name: tab }).click();
      await page.getByText(text).first().waitFor();
    }
    expect(await page.pageErrors()).toEqual([]);

    expect((await interrupt()).code).toBe(0);
    expect(existsSync(root)).toBe(false);
  });
});
