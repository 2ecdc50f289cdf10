// @vitest-environment jsdom
import { FeedPage } from "@standup/feed/ui/feed-page.tsx";
import { GoalsPage } from "@standup/goals-page/ui/goals-page.tsx";
import { IdeasPage } from "@standup/ideas/ui/ideas-page.tsx";
import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { inProcess } from "../../in-process.ts";
import { stopped } from "../../records/goal-record.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { dialog, renderAmong } from "./render-views.tsx";

const FIND = "{Control>}k{/Control}";

function scoutsWork() {
  const home = testHome();
  const { tool, call } = inProcess(home);
  const board = home.board();
  home.state("scout").addGoal({ goal: "Map the market" });
  board.block(board.create({ assignee: "scout", title: "Buy a list" }), { reason: "Which account?" });
  const ideaId = tool({ agent: "scout" }, "idea_propose", { title: "I can watch prices", reason: "They move." }).id;
  const finish = (title: string, days: number) => {
    const at = ago({ days });
    board.complete(board.create({ title, assignee: "scout", at }), { summary: "Done.", at });
  };
  return { home, call, ideaId, finish };
}

const groups = () => screen.queryAllByRole("group").map((group) => group.getAttribute("aria-label"));
const cards = () => screen.queryAllByRole("article").map((article) => article.getAttribute("aria-label"));

test("Ctrl-K finds every kind, and the arrows and Enter open one", async () => {
  const { home, ideaId } = scoutsWork();
  const { user } = renderAmong(["goals-page", "ideas"], home, "feed", <FeedPage />);
  await screen.findAllByRole("article");
  await user.keyboard(`${FIND}scout`);
  await waitFor(() => expect(groups()).toEqual(["Agents", "Items", "Goals", "Ideas", "Feed"]));
  await user.keyboard("{ArrowUp}{ArrowUp}");
  const active = within(screen.getByRole("listbox")).getByRole("option", { selected: true });
  expect(screen.getByRole("combobox", { name: "Find anything" }).getAttribute("aria-activedescendant")).toBe(active.id);
  await user.keyboard("{Enter}");
  await waitFor(() => expect(location.pathname + location.search).toBe(`/ideas?idea=${ideaId}`));
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a goal that needs the user is found once", async () => {
  const home = testHome();
  home.state("ops").addGoal({ goal: "Pick a region", ...stopped.blocked("The user must choose.") });
  const { user } = renderAmong([], home, "goals-page", <GoalsPage />);
  await user.keyboard(`${FIND}region`);
  await screen.findByRole("option", { name: /^Pick a region/ });
  await waitFor(() => expect(groups()).toEqual(["Items"]));
});

test("it offers only what an enabled tab can open, and says when nothing is found", async () => {
  const { user } = renderAmong([], scoutsWork().home, "ideas", <IdeasPage />);
  await user.keyboard("{Meta>}k{/Meta}scout");
  await waitFor(() => expect(groups()).toEqual(["Ideas"]));
  await user.keyboard(" zebra");
  await screen.findByText("Nothing has all of these words.");
});

test("words and Enter typed ahead of the hits open what the words find, and fire no shortcut", async () => {
  const { user, call } = renderAmong([], scoutsWork().home, "goals-page", <GoalsPage />);
  await screen.findByText("Buy a list");
  await user.keyboard(`j${FIND}`);
  await screen.findByRole("listbox");
  await user.keyboard("the market{Enter}");
  await screen.findByRole("heading", { name: "Map the market" });
  expect((await call("goals-page/status")).counts).toMatchObject({ needsYou: 1, setAside: 0 });
});

test("a card far down the feed is shown by itself, takes a thumb, and can be deleted", async () => {
  const { home, finish } = scoutsWork();
  finish("Ancient survey", 20);
  for (let count = 0; count < 25; count++) finish(`Errand ${count}`, 1);
  const { user, call } = renderAmong([], home, "feed", <FeedPage />);
  await screen.findAllByRole("article");
  await waitFor(async () => expect((await call("feed/cards?q=ancient")).cards).toHaveLength(1));
  expect(cards()).not.toContain("Ancient survey");
  await user.keyboard(`${FIND}ancient{Enter}`);
  const card = within(await (await dialog("Card")).findByRole("article", { name: "Ancient survey" }));
  await user.click(card.getByRole("button", { name: "Thumbs up" }));
  await waitFor(async () => expect((await call("feed/cards?q=ancient")).cards[0].reaction).toBe("up"));
  card.getByRole("button", { name: "Thumbs up", pressed: true });

  await call(`feed/cards/${new URLSearchParams(location.search).get("card")}/delete`, {});
  await screen.findByText("There is no such card. It may have been deleted.");
});

test("a dismissed idea is shown by its address, whatever the filter", async () => {
  const { home, call, ideaId } = scoutsWork();
  await call(`ideas/ideas/${ideaId}/dismiss`, {});
  const { user } = renderAmong([], home, "ideas", <IdeasPage />, `?q=zebra&idea=${ideaId}`);
  const panel = await dialog("Idea");
  await panel.findByRole("article", { name: "I can watch prices" });
  panel.getByText("Listed under Dismissed");
  await user.click(panel.getByRole("button", { name: "Close" }));
  expect(location.search).toBe("?q=zebra");
});

test("the Feed's period lives in the address, takes whole days, and is lifted by Reset", async () => {
  const { home, finish } = scoutsWork();
  for (const days of [1, 3, 10]) finish(`${days} days old`, days);
  const { user } = renderAmong([], home, "feed", <FeedPage />, "?outcome=success");
  await waitFor(() => expect(cards()).toHaveLength(3));
  await user.selectOptions(screen.getByLabelText("Period"), "Last 7 days");
  await waitFor(() => expect(cards()).toEqual(["1 days old", "3 days old"]));
  expect(location.search).toBe("?outcome=success&since=7d");

  await user.selectOptions(screen.getByLabelText("Period"), "Dates…");
  const day = new Date(ago({ days: 3 }) * 1000).toLocaleDateString("sv");
  for (const end of ["From", "To"]) fireEvent.change(screen.getByLabelText(end), { target: { value: day } });
  await waitFor(() => expect(cards()).toEqual(["3 days old"]));
  await user.click(screen.getByRole("button", { name: "Reset filters" }));
  await waitFor(() => expect(cards()).toContain("10 days old"));
  expect(screen.queryByLabelText("From")).toBeNull();
});

test("Mark all read keeps to the period", async () => {
  const { home, finish } = scoutsWork();
  const { user, call } = renderAmong([], home, "feed", <FeedPage />, "?since=7d");
  await screen.findByRole("article");
  finish("Old", 10);
  await waitFor(async () => expect((await call("feed/cards")).cards).toHaveLength(2));
  for (const { id } of (await call("feed/cards")).cards) await call(`feed/cards/${id}/unread`, { unread: true });
  await screen.findByRole("button", { name: "Unread 2" });
  await user.click(screen.getByRole("button", { name: "Mark all read" }));
  await screen.findByRole("button", { name: "Unread 1" });
  expect((await call("feed/cards?unread=1")).cards).toMatchObject([{ title: "Old" }]);
});
