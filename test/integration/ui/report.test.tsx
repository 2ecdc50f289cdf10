// @vitest-environment jsdom
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import { HOUR } from "@standup/shared/model/time.ts";
import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { inProcess } from "../../in-process.ts";
import { stopped } from "../../records/goal-record.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { region } from "./render-tab.tsx";
import { dialog, renderAmong } from "./render-views.tsx";

function workedWeek() {
  const home = testHome();
  home.state("ops").addGoal({ goal: "Pick a region", ...stopped.blocked("The user must choose.") });
  home.profile("finance");
  const board = home.board();
  const finish = (assignee: string, title: string, hours: number) => {
    const at = ago({ hours });
    board.complete(board.create({ title, assignee, at }), { summary: "Done.", at });
  };
  finish("finance", "Chase invoices", 1);
  finish("ops", "Rotate keys", 5);
  finish("finance", "Close the books", 72);
  return { home, finish };
}

const open = (home: ReturnType<typeof testHome>, query?: string) =>
  renderAmong(["feed"], home, "goals-page", <GoalsPage />, query);

test("the line tells what happened since the last look, and opens the report on just that", async () => {
  const { home } = workedWeek();
  await inProcess(home, { now: () => Date.now() - 3 * HOUR }).call("goals-page/looked", {});
  const { user } = open(home);
  await user.click(await screen.findByRole("button", { name: /^Since you last looked, 3h ago.* 1\stask completed/ }));
  const report = await dialog("Report");
  await report.findByText("Chase invoices");
  expect(report.queryByText("Rotate keys")).toBeNull();
  await report.findByRole("option", { name: "Since you last looked", selected: true });

  await user.selectOptions(report.getByLabelText("Period"), "Last 7 days");
  await report.findByText("Close the books");
  expect(location.search).toBe("?report=1&since=7d");
  history.back();
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(location.search).toBe("");
});

test("showing the tab counts as a look", async () => {
  const { home } = workedWeek();
  open(home);
  await screen.findByRole("button", { name: /^In the last 24 hours.* 2\stasks completed/ });
  const later = inProcess(home, { now: () => Date.now() + HOUR });
  await waitFor(async () => expect((await later.call("goals-page/news")).isFirstLook).toBe(false));
});

test("the rows do not wait for the line, which still opens the report when it fails", async () => {
  const { user, network } = open(workedWeek().home);
  network.outage = /^news/;
  await (await region("Needs you")).findByText("Pick a region");
  await user.click(await screen.findByRole("button", { name: /could not be read/ }));
  await (await dialog("Report")).findByText("Rotate keys");
});

test("the tab shows and copies what the report command prints", async () => {
  const { home } = workedWeek();
  const since = new Date(Date.now() - 120 * HOUR).toLocaleDateString("sv");
  const { user } = open(home, `?report=1&since=${since}`);
  const report = await dialog("Report");
  await report.findByText(/^3 tasks completed/);
  const cli = join(import.meta.dirname, "../../../dist/cli.cjs");
  const options = { env: { ...home.env, TZ: process.env.TZ }, encoding: "utf8" } as const;
  const printed = (...args: string[]) =>
    execFileSync(process.execPath, [cli, "report", "--since", since, ...args], options);
  const told = JSON.parse(printed("--json"));
  for (const [name, titles] of [
    ["finance", ["Chase invoices", "Close the books"]],
    ["ops", ["Rotate keys"]],
  ] as const) {
    const { completed } = told.agents.find((agent: { name: string }) => agent.name === name);
    expect(completed.entries.map(({ title }: { title: string }) => title)).toEqual(titles);
    const links = within(report.getByRole("region", { name })).getAllByRole("link");
    expect(links.map((link) => [link.textContent?.trim(), link.getAttribute("href")])).toEqual(
      titles.map((title, index) => [
        `Completed ${title}`,
        `/feed?${new URLSearchParams({ card: completed.entries[index].id })}`,
      ]),
    );
  }

  let copied = "";
  document.execCommand = () => {
    const { value, selectionStart, selectionEnd } = document.activeElement as HTMLTextAreaElement;
    copied = value.slice(selectionStart, selectionEnd);
    return true;
  };
  await user.click(report.getByRole("button", { name: "Copy as Markdown" }));
  expect(`${copied}\n`).toBe(printed());
  expect(document.activeElement).toBe(report.getByRole("button", { name: "Copied" }));
});

test("where the browser refuses to copy, the text is shown and selected", async () => {
  const { user } = open(workedWeek().home, "?report=1");
  const report = await dialog("Report");
  await report.findByText("Rotate keys");
  document.execCommand = () => false;
  await user.click(report.getByRole("button", { name: "Copy as Markdown" }));
  const text = report.getByRole<HTMLTextAreaElement>("textbox", { name: /would not let the page copy/ });
  expect(document.activeElement).toBe(text);
  expect(text.value).toContain("Completed: Rotate keys");
});

test("what happens while the report is read waits for Update", async () => {
  const { home, finish } = workedWeek();
  const { user } = open(home, "?report=1");
  const report = await dialog("Report");
  await report.findByText("Rotate keys");
  finish("ops", "Patch the hosts", 0);
  await screen.findByRole("button", { name: /3\stasks completed/ });
  const update = await report.findByRole("button", { name: "Update" });
  expect(report.queryByText("Patch the hosts")).toBeNull();
  await user.click(update);
  await report.findByText("Patch the hosts");
});

test("an agent opens over the report with its period, and closing it returns to the same place", async () => {
  const { user } = open(workedWeek().home, "?report=1&since=30d");
  const heading = await (await dialog("Report")).findByRole("button", { name: /^finance/ });
  await user.click(heading);
  const agent = await dialog("Agent");
  await agent.findByRole("option", { name: "Last 30 days", selected: true });
  agent.getByRole("link", { name: "Completed Close the books" });
  expect(screen.queryByRole("dialog", { name: "Report" })).toBeNull();
  await user.click(agent.getByRole("button", { name: "Close" }));
  await waitFor(() => expect(document.activeElement).toBe(heading));
  expect(location.search).toBe("?report=1&since=30d");
});

test("days in the wrong order are named, and a period that cannot be read can be replaced", async () => {
  const { user } = open(workedWeek().home, "?report=1&since=soon");
  const report = await dialog("Report");
  await report.findByText(/must be an age/);
  await user.selectOptions(report.getByLabelText("Period"), "Dates…");
  fireEvent.change(report.getByLabelText("From"), { target: { value: "2020-03-05" } });
  await report.findByText("Close the books");
  fireEvent.change(report.getByLabelText("To"), { target: { value: "2020-03-01" } });
  report.getByText("The first day is after the last.");
  expect(location.search).toBe("?report=1&since=2020-03-05");
  fireEvent.change(report.getByLabelText("From"), { target: { value: "2020-02-20" } });
  await report.findByText(/^No results recorded/);
  expect(location.search).toBe("?report=1&since=2020-02-20&until=2020-03-01");
});
