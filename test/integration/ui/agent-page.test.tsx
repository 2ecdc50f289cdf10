// @vitest-environment jsdom
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import type { PluginName } from "@standup/shared/model/plugin-names.ts";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { inProcess } from "../../in-process.ts";
import { testHome } from "../../records/test-home.ts";
import { region } from "./render-tab.tsx";
import { dialog, renderAmong } from "./render-views.tsx";

function busyTeam() {
  const home = testHome();
  const board = home.board();
  const { tool } = inProcess(home);
  for (const agent of ["ops", "scout"]) {
    home.state(agent).addGoal({ goal: `Goal of ${agent}` });
    board.block(board.create({ assignee: agent, title: `Question of ${agent}` }), { reason: "Which account?" });
    board.claim(board.create({ assignee: agent, title: `Task of ${agent}` }));
    board.create({ assignee: agent, title: `Next of ${agent}` });
    home.cron(agent).addJob({ name: `Job of ${agent}` });
    tool({ agent }, "feed_post", { title: `Post of ${agent}`, body: "Text" });
    tool({ agent }, "idea_propose", { title: `Idea of ${agent}`, reason: "It would help." });
  }
  return home;
}

async function open(home = busyTeam(), enabled: PluginName[] = ["feed", "ideas"]) {
  const tab = renderAmong(enabled, home, "goals-page", <GoalsPage />);
  await tab.user.click((await region("Team")).getByText("ops"));
  const page = await dialog("Agent");
  await page.findByRole("heading", { name: "ops" });
  return { ...tab, home, page, list: (name: RegExp) => within(page.getByRole("region", { name })) };
}

test("a Team line opens that agent's own work, and closing it gives the line its focus back", async () => {
  const { page, list, user } = await open();
  expect(location.search).toBe("?team=ops");
  page.getByText("Working");
  list(/^Needs you 1/).getByRole("link", { name: /^Question of ops.*Which account/ });
  list(/^Running tasks 1/).getByText("Task of ops");
  list(/^Queued tasks 1/).getByText("Next of ops");
  list(/^Goals/).getByText("Goal of ops");
  list(/^Jobs 1/).getByRole("link", { name: /^Job of ops.*next run/ });
  list(/^Recent cards/).getByText("Post of ops");
  list(/^Ideas/).getByText("Idea of ops");
  list(/^Results and cost/).getByText(/^1 post · .*(\$|cost)/);
  expect(page.queryByText(/scout/)).toBeNull();

  await user.keyboard("{Escape}");
  await waitFor(() => expect(document.activeElement?.textContent).toMatch(/^ops/));
  expect(location.search).toBe("");
});

test.for(["Question of ops", "Next of ops", "Job of ops"])(
  "%s opens over the page, which comes back",
  async (title) => {
    const { page, user } = await open();
    const link = page.getAllByRole("link", { name: new RegExp(`^${title}`) })[0] as HTMLElement;
    await user.click(link);
    await screen.findByRole("heading", { name: title });
    expect(screen.getAllByRole("dialog")).toHaveLength(1);
    await user.keyboard("{Escape}");
    await waitFor(() => expect(document.activeElement).toBe(link));
    expect(location.search).toBe("?team=ops");
  },
);

test("new work joins the end of its list, while the field keeps its focus and text", async () => {
  const { page, list, user, home } = await open();
  const field = page.getByLabelText<HTMLTextAreaElement>("Give ops work");
  await user.type(field, "Check the");
  inProcess(home).tool({ agent: "ops" }, "idea_propose", { title: "Buy a new domain", reason: "It is cheap." });
  await page.findByText("Buy a new domain");
  const titles = list(/^Ideas/).getAllByRole("listitem");
  expect(titles.map((row) => row.querySelector("bdi")?.textContent)).toEqual(["Idea of ops", "Buy a new domain"]);
  await user.keyboard(" logs");
  expect(field.value).toBe("Check the logs");
});

test("work is given in one step, once, and Undo parks it", async () => {
  const { page, user, call } = await open();
  const mine = async () => (await call("ideas/ideas?q=logs")).ideas;
  await user.type(page.getByLabelText("Give ops work"), "Check the logs{Enter}{Enter}");
  await page.findByText("Given to ops.");
  expect(await mine()).toMatchObject([{ status: "accepted", assignee: "ops", title: "Check the logs" }]);
  expect(page.getByLabelText<HTMLTextAreaElement>("Give ops work").value).toBe("");
  await user.click(page.getByRole("button", { name: "Undo" }));
  await page.findByText("Taken back, and parked.");
  expect(await mine()).toMatchObject([{ status: "parked" }]);
});

test("work that cannot be sent says why, and keeps its text", async () => {
  const { page, user, network } = await open();
  network.outage = /start/;
  await user.type(page.getByLabelText("Give ops work"), "Check the logs{Enter}");
  await page.findByText("The service is down.");
  expect(page.getByLabelText<HTMLTextAreaElement>("Give ops work").value).toBe("Check the logs");
});

test.for(["readOnly: true", "ideas: { handoff: none }"])("with %s, no work can be given", async (setting) => {
  const home = busyTeam();
  home.write("standup/config.yaml", setting);
  const { page } = await open(home);
  page.getByText("Idea of ops");
  expect(page.queryByLabelText("Give ops work")).toBeNull();
});

test("with Goals alone, nothing leads to the Feed or Ideas", async () => {
  const { page, user } = await open(busyTeam(), []);
  await user.click(page.getByRole("button", { name: /What happened/ }));
  page.getByText("Post of ops");
  expect(page.queryByLabelText("Give ops work")).toBeNull();
  expect(document.querySelectorAll("[href^='/feed'], [href^='/ideas']")).toHaveLength(0);
});

test("an agent with nothing to do says so", async () => {
  renderAmong([], testHome(), "goals-page", <GoalsPage />, "?team=default");
  await (await dialog("Agent")).findByText("No kanban task is running or queued.");
});

test("an agent that does not exist is named", async () => {
  renderAmong([], testHome(), "goals-page", <GoalsPage />, "?team=nobody");
  await (await dialog("Agent")).findByText("There is no agent nobody.");
});
