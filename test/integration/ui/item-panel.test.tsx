// @vitest-environment jsdom
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { stopped } from "../../records/goal-record.ts";
import { writeReview } from "../../records/review.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { region, renderTab } from "./render-tab.tsx";

const PARAPHRASE = "The agent is waiting for the user's approval.";

function open(home: ReturnType<typeof testHome>) {
  const tab = renderTab(home, "goals-page", <GoalsPage />);
  const row = async (title: string) =>
    within((await screen.findAllByRole("button", { name: title }))[0]?.closest("li") as HTMLElement);
  async function panelOf(title: string) {
    await tab.user.click((await row(title)).getByRole("button", { name: title }));
    const panel = within(await screen.findByRole("dialog"));
    await panel.findByText("Technical details");
    return panel;
  }
  return { ...tab, row, panelOf };
}

function withStuckTask() {
  const home = testHome();
  const board = home.board();
  const id = board.create({ title: "Import it" });
  for (const _attempt of [1, 2]) {
    board.claim(id);
    board.crash(id, { exitCode: 137 });
  }
  return home;
}

test("a goal's panel leads with the agent's words, gives the judge's once, and follows the chat", async () => {
  const home = testHome();
  const state = home.state("writer");
  const goal = { goal: "Mail it", last_turn_at: ago({ minutes: 1 }), ...stopped.blocked(PARAPHRASE) };
  const { sessionId } = state.addGoal(goal);
  const say = (content: string, minutes: number) =>
    state.addMessage(sessionId, { role: "assistant", content, timestamp: ago({ minutes }) });
  say("I wrote a draft.", 3);
  say("May I send it to **4,180** studios?", 2);
  const panel = await open(home).panelOf("Mail it");
  expect((await panel.findByText("4,180")).tagName).toBe("STRONG");
  expect(screen.getByRole("dialog").textContent).toMatch(/May I send it.*waiting for the user's.*I wrote a draft/);
  expect(panel.getAllByText(new RegExp(PARAPHRASE))).toHaveLength(1);
  say("It is sent.", 0);
  await panel.findByText("It is sent.");
});

test("a review shows its comment, board and files, and a comment that comes later", async () => {
  const home = testHome();
  const id = writeReview(home, "New page");
  const { user, panelOf } = open(home);
  const panel = await panelOf("New page");
  await panel.findByText("three");
  expect(panel.getByText("Board").nextElementSibling?.textContent).toBe("default");
  await user.click(panel.getByRole("button", { name: /^page.html/ }));
  await panel.findByText("<b>Bold</b>");
  home.board().comment(id, { author: "default", body: "One more thing." });
  await panel.findByText("One more thing.");
});

test("each row names its main action, and a worker's pid is kept for the panel", async () => {
  const home = withStuckTask();
  writeReview(home, "New page");
  home.cron("ops").addJob({ name: "Rates", last_status: "error", last_error: "410 Gone" });
  const { row, panelOf } = open(home);
  for (const [title, name] of Object.entries({ "New page": "Approve", "Import it": "Retry", Rates: "Run now" }))
    expect((await row(title)).getByRole("button", { name })).toBeTruthy();
  expect((await row("Import it")).getByText("The worker exited with code 137")).toBeTruthy();
  await (await panelOf("Import it")).findByText(/^pid \d+ exited/);
});

test("one letter starts no work, Enter after it does, and a failure says why", async () => {
  const home = testHome();
  home.cron("ops").addJob({ name: "Rates", last_status: "error", last_error: "410 Gone" });
  const { user, row, posts, network } = open(home);
  await row("Rates");
  network.outage = /^act/;
  await user.keyboard("ja");
  expect(posts).toEqual([]);
  await user.keyboard("{Enter}");
  await screen.findByText(/“Rates” is as it was. The service is down./);
  expect(posts).toEqual(["act"]);
});

test("a note that is too long is refused in words that name no field, and is kept", async () => {
  const { user, panelOf } = open(withStuckTask());
  const panel = await panelOf("Import it");
  await user.click(panel.getByLabelText("Your note"));
  await user.paste("x".repeat(8001));
  await user.click(panel.getByRole("button", { name: "Retry" }));
  expect((await panel.findByRole("alert")).textContent).toBe("Your text is longer than 8000 characters; shorten it.");
  expect(panel.getByLabelText<HTMLTextAreaElement>("Your note").value).toHaveLength(8001);
});

test("with readOnly, a review can be read and set aside, and no more", async () => {
  const home = testHome();
  home.write("standup/config.yaml", "readOnly: true");
  writeReview(home, "New page");
  const panel = await open(home).panelOf("New page");
  await panel.findByText("three");
  expect(panel.getByRole("button", { name: "Mark handled" })).toBeTruthy();
  expect(screen.queryByRole("button", { name: /Approve|Reply|Archive/ })).toBeNull();
  expect(panel.queryByRole("textbox")).toBeNull();
});

test("a team without goals gets one line, and the columns with its first goal", async () => {
  const home = testHome();
  open(home);
  await screen.findByText(/^No goals/);
  expect(screen.queryByRole("region", { name: "Active" })).toBeNull();
  home.state("ops").addGoal({ goal: "Rotate keys" });
  await (await region("Active")).findByText("Rotate keys");
  await waitFor(() => expect(screen.queryByText(/^No goals/)).toBeNull());
});
