import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { OFFER, tasksOn } from "../ideas/desk.ts";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { until } from "../rig/until.ts";
import { askUser, callTool, completeTask, onPrompt, onTask, type WorkerTask } from "../stub-model/script.ts";

const ANSWERS = [`--cheap "one" $(date)\nand 'quickly'`, "Two years"] as const;
const QUESTIONS = ["Which registrar?", "For how long?"] as const;

describeWithHermesAndBrowser("the Ideas tab", ({ startRig, startBrowser }) => {
  let rig: HermesRig;
  let page: Page;

  beforeAll(async () => {
    rig = await startRig({ profiles: ["ops"] });
    await rig.installPlugins();
    const [dashboard, browser] = await Promise.all([Dashboard.start(rig), startBrowser()]);
    page = await openPage(browser, dashboard.url("/ideas"));
    page.setDefaultTimeout(60_000);
  });

  const cardOf = (title: string) => page.getByRole("article", { name: title });
  const press = (within: Locator | Page, name: string) => within.getByRole("button", { name, exact: true }).click();
  const shows = (card: Locator, text: string) => card.getByText(text).first().waitFor();

  async function runNextTask(): Promise<void> {
    await until("a task", () => tasksOn(rig.home).some(({ status }) => status === "ready"));
    expect(await rig.dispatch()).toHaveLength(1);
  }

  /** What a worker does while an answer is missing from its task. */
  function nextQuestion({ id, body }: WorkerTask) {
    const question = QUESTIONS[ANSWERS.findIndex((answer) => !body.includes(answer))];
    const note = callTool("kanban_comment", { task_id: id, body: `Got as far as: ${question}` });
    return question ? [note, askUser(question)] : undefined;
  }

  async function answerBoth(card: Locator): Promise<void> {
    for (const [round, answer] of ANSWERS.entries()) {
      await runNextTask();
      await shows(card, QUESTIONS[round] as string);
      await card.getByRole("textbox", { name: "Your answer", exact: true }).fill(answer);
      await press(card, "Reply");
    }
    await runNextTask();
  }

  async function shape(thought: string): Promise<Locator> {
    await page.getByRole("textbox", { name: "Park a thought" }).fill(thought);
    await press(page, "Park");
    const card = cardOf(thought);
    await card.getByRole("combobox", { name: "Agent" }).selectOption("ops");
    await press(card, "Shape it");
    return card;
  }

  test("an offer runs only once accepted, asks twice, and ends with its summary", async () => {
    rig.model.script(
      onPrompt("look around", callTool("idea_propose", OFFER)),
      onTask((task) => nextQuestion(task) ?? [completeTask("Renewed all three.\n\nThey last to 2029.")]),
    );
    await rig.chat("ops", "Please look around");
    expect(rig.model.turns[0]?.prompt).toContain("idea_propose");
    const card = cardOf(OFFER.title);
    await shows(card, OFFER.reason);
    expect(await rig.dispatch()).toEqual([]);
    expect(tasksOn(rig.home)).toEqual([]);

    await press(card, "Accept");
    await shows(card, "hermes gateway start");
    await answerBoth(card);
    await shows(card, "They last to 2029.");

    const tasks = tasksOn(rig.home);
    expect(tasks.map(({ status }) => status)).toEqual(["archived", "archived", "done"]);
    for (const question of QUESTIONS) expect(tasks[2]?.body).toContain(`Got as far as: ${question}`);
    expect(await page.pageErrors()).toEqual([]);
  }, 480_000);

  test("Shape it asks twice, and the plan saved by idea_update returns for approval", async () => {
    const savePlan = ({ body }: WorkerTask) => [
      callTool("idea_update", { id: body.match(/^Idea id: (\S+)/m)?.[1], plan: "Draft one issue first." }),
      completeTask("The plan is saved."),
    ];
    rig.model.script(onTask((task) => nextQuestion(task) ?? savePlan(task)));
    const card = await shape("Try a newsletter");
    await answerBoth(card);

    await shows(card, "Draft one issue first.");
    await card.getByRole("button", { name: "Accept" }).waitFor();
    expect(await rig.dispatch()).toEqual([]);
  }, 480_000);

  test("a shaping worker's summary serves as the plan, which can then be accepted", async () => {
    rig.model.script(
      onTask(({ title, body }) => [
        completeTask(title.startsWith("Plan only") ? "Sort it by team." : `Plan seen: ${body.includes("by team")}`),
      ]),
    );
    const card = await shape("Tidy the wiki");
    await runNextTask();
    await shows(card, "Sort it by team.");
    await press(card, "Accept");
    await runNextTask();
    await shows(card, "Plan seen: true");
  });

  test("another task's question is answered from Feed, and its second one has an answer box too", async () => {
    rig.model.script(
      onTask(({ comments }) => [askUser(comments.length ? `Is ${comments[0]} final?` : "Which region?")]),
    );
    await rig.hermes("default", "kanban", "create", "--assignee=ops", "Move the bucket");
    await runNextTask();
    await page.goto(new URL("/feed", page.url()).href);
    const card = (text: string) => page.getByRole("article").filter({ hasText: text });
    await card("Which region?").getByRole("textbox", { name: "Your answer" }).fill("eu-north");
    await press(card("Which region?"), "Reply");

    await runNextTask();
    await page.getByRole("button", { name: /\d+ new/ }).click();
    await card("eu-north final?").getByRole("textbox", { name: "Your answer" }).waitFor();
  });
});
