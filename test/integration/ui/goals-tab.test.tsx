// @vitest-environment jsdom
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { goalGate, stopped } from "../../records/goal-record.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { region, renderTab } from "./render-tab.tsx";

const ASKS = "Work is on hold until the owner picks one of the two hosting plans.";
const open = (home: ReturnType<typeof testHome>, query?: string) => renderTab(home, "goals-page", <GoalsPage />, query);

test("a goal recorded as done that asks the user says so, has no tick, and folds once answered", async () => {
  const home = testHome();
  const { sessionId } = home.state("ops").addGoal({ goal: "Pick hosting", ...stopped.done(ASKS) });
  const { user } = open(home);
  const waiting = await region("Waiting on you");
  expect(waiting.getByText("Recorded done")).toBeTruthy();
  expect(screen.queryByText("Achieved")).toBeNull();
  expect((await region("Needs you")).getByText(ASKS)).toBeTruthy();

  home.state("ops").addMessage(sessionId, { content: "The cheaper one." });
  const fold = await waiting.findByRole("button", { name: "You replied 1" });
  expect(waiting.queryByText("Pick hosting")).toBeNull();
  await (await region("Needs you")).findByText(/Nothing needs you/);
  await user.click(fold);
  expect(waiting.getByText("Pick hosting")).toBeTruthy();
});

test("turns are not progress, no time is 1970, and a bare URL takes the chat's title", async () => {
  const home = testHome();
  const state = home.state("coder");
  state.addGoal(
    { goal: "https://example.com/issues/7", turns_used: 75, max_turns: 150 },
    { title: "Fix the login loop" },
  );
  state.addGoal({ goal: "Never judged", last_turn_at: 0, turns_used: 0, created_at: ago({ days: 2 }) });
  const { user } = open(home);
  const active = await region("Active");
  await user.click(active.getByRole("button", { name: "Stalled 1" }));
  expect(active.getByText("no check-in yet")).toBeTruthy();
  expect(active.getByText("75 of 150 turns used")).toBeTruthy();
  expect(document.body.innerHTML).not.toMatch(/1970|50 ?%|progressbar/);

  await user.click(active.getByRole("button", { name: "Fix the login loop" }));
  const panel = within(await screen.findByRole("dialog"));
  await panel.findByText("https://example.com/issues/7");
  const parts = panel.getAllByRole("heading", { level: 4 }).map(({ textContent }) => textContent);
  expect(parts).toEqual(["Objective", "Latest judge verdict", "Chat"]);
  expect(panel.getByText(/The chat's cost: unknown/)).toBeTruthy();
});

test("the panel shows the contract, gates, evidence and next step, and links the chat in its profile", async () => {
  const home = testHome();
  const contract = {
    outcome: "CI is green",
    verification: "Run the suite",
    constraints: "No skips",
    boundaries: "tests/",
    stop_when: "It flakes",
  };
  const gates = [goalGate({ command: "make check", last_exit_code: 2, attempts: 1, last_output_tail: "1 failed" })];
  const usage = { input_tokens: 1200, output_tokens: 30, estimated_cost_usd: 0.5, cost_status: "estimated" };
  const { sessionId } = home
    .state("coder")
    .addGoal({ goal: "Fix CI", contract, gates, subgoals: ["Add a test"] }, usage);
  const { user } = open(home);
  await user.click((await region("Active")).getByRole("button", { name: "Fix CI" }));
  const panel = within(await screen.findByRole("dialog"));
  for (const text of [
    ...Object.values(contract),
    "Add a test",
    "1 failed",
    "Exit 2",
    /\/goal gate remove/,
    /\$0\.50 \(estimated\)/,
  ]) {
    expect(await panel.findByText(text)).toBeTruthy();
  }
  expect(panel.getByRole("link", { name: "Open chat" }).getAttribute("href")).toBe(
    `/chat?resume=${sessionId}&profile=coder`,
  );
  expect(location.search).toMatch(/goal=\w+/);
});

test("Done is paged to its end, and Cleared shows only on request", async () => {
  const home = testHome();
  const state = home.state("writer");
  state.transact(() => {
    for (let n = 0; n < 70; n++)
      state.addGoal({ goal: `Post ${n}`, status: "done", last_turn_at: ago({ hours: n + 1 }) });
  });
  state.addGoal({ goal: "Dropped", status: "cleared" });
  const { user } = open(home);
  const done = await region("Done");
  await user.click(done.getByText("Show more (50 left)"));
  await user.click(await done.findByText("Show more (20 left)"));
  await done.findByText("Post 69");
  expect(done.getAllByText(/^Post \d+$/)).toHaveLength(70);
  expect(screen.queryByText("Dropped")).toBeNull();
  await user.click(screen.getByText("Cleared"));
  await screen.findByText("Dropped");
});

test("a large team folds its idle agents, and the agent filter narrows the page", async () => {
  const home = testHome();
  for (let n = 0; n < 60; n++) home.state(`idle-${n}`);
  home.state("ops").addGoal({ goal: "Rotate keys" });
  home.state("coder").addGoal({ goal: "Fix CI" });
  const { user } = open(home);
  const team = await region("Team");
  expect(team.queryByText("idle-59")).toBeNull();
  await user.click(team.getByText("Idle", { selector: "button" }));
  await team.findByText("idle-59");

  await user.selectOptions(screen.getByLabelText("Agent"), "ops");
  const active = await region("Active");
  await waitFor(() => expect(active.queryByText("Fix CI")).toBeNull());
  expect(active.getByText("Rotate keys")).toBeTruthy();
  expect(location.search).toBe("?agent=ops");
});

test("an unreadable profile is named, and an empty list no longer claims that all is clear", async () => {
  const home = testHome();
  home.write("profiles/broken/state.db", "not a database, though long enough to look like one");
  open(home);
  await screen.findByText(/broken: .*state\.db cannot be read/);
  expect(screen.getByText("hermes-standup doctor")).toBeTruthy();
  expect((await region("Team")).getByText("Unreadable")).toBeTruthy();
  expect(screen.queryByText(/Nothing needs you/)).toBeNull();
  await screen.findByText(/not installed or enabled for default, broken/);
});

test("old data is called old while the service is down, and the tab recovers", async () => {
  const home = testHome();
  home.state("ops").addGoal({ goal: "Rotate keys" });
  const { network } = open(home);
  await region("Active");
  network.outage = /./;
  home.state("ops").addGoal({ goal: "Added meanwhile" });
  expect((await screen.findByRole("alert")).textContent).toMatch(/Unavailable\. The service is down\. .*not current/);
  expect(screen.queryByText("Live")).toBeNull();
  network.outage = null;
  await (await region("Active")).findByText("Added meanwhile");
  await screen.findByText("Live");
  expect(screen.queryByRole("alert")).toBeNull();
});

function Broken() {
  throw new Error("bad row");
}

test("an error while drawing stays inside the tab", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  renderTab(testHome(), "goals-page", <Broken />);
  expect((await screen.findByRole("alert")).textContent).toContain("bad row");
});
