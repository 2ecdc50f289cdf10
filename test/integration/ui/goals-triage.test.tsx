// @vitest-environment jsdom
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { stopped } from "../../records/goal-record.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { region, renderTab } from "./render-tab.tsx";

function withQuestions() {
  const home = testHome();
  const ask = (agent: string, goal: string, hours: number) =>
    home.state(agent).addGoal({ goal, last_turn_at: ago({ hours }), ...stopped.blocked("The user must choose.") });
  ask("coder", "Pick a library", 2);
  ask("ops", "Pick a region", 3);
  return { home, ask, ...renderTab(home, "goals-page", <GoalsPage />) };
}

async function expectRows(name: string, ...starts: string[]) {
  const list = await region(name);
  const texts = () => list.getAllByRole("listitem").map(({ textContent }) => textContent);
  await waitFor(() => expect(texts()).toEqual(starts.map((start) => expect.stringMatching(`^${start}`))));
}

test("rows keep their places while records change, and one that is brought back returns to its own", async () => {
  const { user, ask } = withQuestions();
  await expectRows("Team", "coder", "ops", "default");
  ask("ops", "Pick a mirror", 1);
  await expectRows("Needs you", "Pick a library", "Pick a region", "Pick a mirror");
  await expectRows("Waiting on you", "Pick a library", "Pick a region", "Pick a mirror");

  await user.keyboard("je");
  await screen.findByText("Marked handled: Pick a library");
  await expectRows("Needs you", "Pick a region", "Pick a mirror");
  await expectRows("Team", "coder", "ops", "default");
  await user.keyboard("z");
  await expectRows("Needs you", "Pick a library", "Pick a region", "Pick a mirror");
});

test("an answer typed before the details have loaded is kept, and fires no keys", async () => {
  const { home, user, network } = withQuestions();
  const board = home.board();
  board.block(board.create({ title: "Buy it", assignee: "ops" }), { reason: "May I?", kind: "needs_input" });
  network.stall = /^item\?/;
  const row = (await screen.findByRole("button", { name: "Buy it" })).closest("li") as HTMLElement;
  await user.click(within(row).getByRole("button", { name: "Reply" }));
  await screen.findByLabelText("Your answer");
  await user.keyboard("yes, just go");
  expect(screen.getByLabelText<HTMLTextAreaElement>("Your answer").value).toBe("yes, just go");
});

test("Back closes the details, then lifts the filter", async () => {
  const { user } = withQuestions();
  await region("Team");
  await user.selectOptions(screen.getByLabelText("Agent"), "ops");
  await expectRows("Needs you", "Pick a region");
  await user.click((await region("Needs you")).getByText("Pick a region"));
  await screen.findByRole("dialog");
  history.back();
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(location.search).toBe("?agent=ops");
  history.back();
  await waitFor(() => expect(location.search).toBe(""));
});

test("a search that finds nothing says so once, and Reset lifts every filter", async () => {
  const { user } = withQuestions();
  await region("Team");
  await user.selectOptions(screen.getByLabelText("Agent"), "ops");
  await user.type(screen.getByRole("searchbox"), "zebra");
  await screen.findByText(/No goal matches/);
  await user.click(screen.getByRole("button", { name: "Reset filters" }));
  expect(location.search).toBe("");
  await screen.findAllByText("Pick a library");
  await expectRows("Waiting on you", "Pick a library", "Pick a region");
});

test("setting older items aside says when none is that old, and stays open for another date", async () => {
  const { user } = withQuestions();
  await user.click((await region("Needs you")).getByRole("button", { name: "Set older aside" }));
  await user.click(screen.getByRole("button", { name: "Snooze a week" }));
  await screen.findByText(/Nothing is that old/);
  expect(screen.getByLabelText(/All from before/)).toBeTruthy();
});

test("a failing job's details say what to do", async () => {
  const { home, user } = withQuestions();
  home.cron("ops").addJob({ name: "Rates", last_status: "error", last_error: "410 Gone" });
  await user.click(await screen.findByRole("button", { name: "Rates" }));
  await within(await screen.findByRole("dialog")).findByText(/run it again, or pause it/);
});

test("a closed panel leaves no step in the history", async () => {
  const { user } = withQuestions();
  await region("Team");
  await user.selectOptions(screen.getByLabelText("Agent"), "ops");
  await expectRows("Needs you", "Pick a region");
  await user.click((await region("Needs you")).getByText("Pick a region"));
  await user.click(await screen.findByRole("button", { name: "Close" }));
  await waitFor(() => expect(history.state.step).toBe("agent"));
  history.back();
  await waitFor(() => expect(location.search).toBe(""));
});

test("after a row is marked, keys wait for the user to choose the next", async () => {
  const { user, call } = withQuestions();
  await expectRows("Needs you", "Pick a library", "Pick a region");
  await user.keyboard("je");
  await expectRows("Needs you", "Pick a region");
  await user.keyboard("e");
  expect((await call("goals-page/status")).counts.needsYou).toBe(1);
  await user.keyboard("{Escape}je");
  await screen.findByText("Marked handled: Pick a region");
});

test("a row with the focus stays when its question closes, says so, and takes no key", async () => {
  const { home, user, call } = withQuestions();
  const board = home.board();
  const task = board.create({ title: "Buy it", assignee: "ops" });
  board.block(task, { reason: "May I?", kind: "needs_input" });
  (await screen.findByRole("button", { name: "Buy it" })).focus();
  board.archive(task);
  await screen.findByText("This no longer needs anything from you.");
  await user.keyboard("e");
  expect((await call("goals-page/status")).counts).toMatchObject({ needsYou: 2, setAside: 0 });
  expect(screen.queryByText(/Marked handled/)).toBeNull();
  await user.click(screen.getByRole("button", { name: "Close" }));
  expect(screen.queryByText("Buy it")).toBeNull();
});
