// @vitest-environment jsdom
import { FeedPage } from "@standup/feed/ui/feed-page.tsx";
import { live } from "@standup/shared/ui/live.ts";
import { act, screen, waitFor, within } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { inProcess } from "../../in-process.ts";
import { writeReview } from "../../records/review.ts";
import { testHome } from "../../records/test-home.ts";
import { ago } from "../../records/time.ts";
import { renderTab } from "./render-tab.tsx";

type Home = ReturnType<typeof testHome>;

const open = (home: Home, query?: string) => renderTab(home, "feed", <FeedPage />, query);
const post = (home: Home, title: string, body = "Text", sessionId?: string) =>
  inProcess(home).tool({ agent: "default", sessionId }, "feed_post", { title, body });
const card = async (name: string) => within(await screen.findByRole("article", { name }));
const titles = () => screen.queryAllByRole("article").map((article) => article.getAttribute("aria-label"));

test("new cards wait behind a control, and Mark all read leaves them unread", async () => {
  const home = testHome();
  post(home, "First");
  const { user, call } = open(home);
  await card("First");
  post(home, "Second");
  post(home, "Third");
  const control = await screen.findByRole("button", { name: "2 new" });
  expect(titles()).toEqual(["First"]);

  await user.click(screen.getByRole("button", { name: "Mark all read" }));
  await screen.findByRole("button", { name: "Unread 2" });
  await user.click(control);
  expect(titles()).toEqual(["Third", "Second", "First"]);
  expect((await call("feed/cards")).unread).toBe(2);
});

test("a thumb that cannot be saved goes back and says why", async () => {
  const home = testHome();
  post(home, "Report");
  const { user, network, call } = open(home);
  const report = await card("Report");
  const thumb = (name: string) => report.getByRole("button", { name });
  await user.click(thumb("Thumbs up"));
  await waitFor(async () => expect((await call("feed/cards")).cards[0].reaction).toBe("up"));

  network.outage = /reaction/;
  await user.click(thumb("Thumbs down"));
  expect((await report.findByRole("alert")).textContent).toContain("not saved. The service is down.");
  await waitFor(() => expect(thumb("Thumbs up").getAttribute("aria-pressed")).toBe("true"));
  expect(thumb("Thumbs down").getAttribute("aria-pressed")).toBe("false");
});

test("a thumbs-down on a cron card offers a mute, which can be listed and undone", async () => {
  const home = testHome();
  const cron = home.cron("ops");
  cron.addRun(cron.addJob({ name: "Weather" }), { layout: "agent", response: "Rain" });
  const { user, call } = open(home);
  const weather = await card("Weather");
  await user.click(weather.getByRole("button", { name: "Thumbs down" }));
  await user.click(await weather.findByRole("button", { name: "Mute this job" }));
  await user.click(await screen.findByRole("button", { name: "Muted 1" }));
  await user.click(screen.getByRole("button", { name: "Unmute Weather" }));
  await screen.findByText(/No job is muted/);
  expect((await call("feed/options")).mutes).toEqual([]);
});

test("Discuss starts a new chat from that card alone, with a job's error and without its prompt", async () => {
  const home = testHome();
  for (const title of ["First post", "Second post"])
    post(home, title, `${"Long. ".repeat(600)}End of ${title}`, "chat-1");
  const cron = home.cron("ops");
  const job = cron.addJob({ name: "Rates", prompt: "Wire the money" });
  cron.addRun(job, { layout: "script-failed", error: "410 Gone" });
  const board = home.board();
  board.complete(board.create({ title: "By a lane", assignee: "outside" }), { summary: "Done" });
  const { user, chats, imported } = open(home);
  for (const [index, name] of ["First post", "Second post", "Rates"].entries()) {
    await user.dblClick((await card(name)).getByRole("button", { name: "Discuss" }));
    await waitFor(() => expect(chats).toHaveLength(index + 1));
  }
  expect(chats).toEqual(imported.map(({ id }, index) => ({ agent: index < 2 ? "default" : "ops", sessionId: id })));
  const [first, second, failed] = imported.map(({ messages }) => messages.at(-1)?.content);
  expect(first).toMatch(/^Feed card: First post\n.*Origin: a post by default, in chat chat-1.*End of First post$/s);
  expect(second).not.toContain("First post");
  expect(failed).toMatch(
    new RegExp(`Outcome: .*fail.*\\nTime: .*\\d{4}.*\\nOrigin: .*cron job ${job}[^]*410 Gone`, "i"),
  );
  expect(JSON.stringify(imported)).not.toContain("Wire the money");
  expect((await card("By a lane")).queryByRole("button", { name: "Discuss" })).toBeNull();
});

test("Follow up gives the chosen agent new work with the card, and can be taken back", async () => {
  const home = testHome();
  home.state("ops");
  post(home, "Late fees", "Four of five charge by themselves.");
  const { user, call, host } = open(home);
  onTestFinished(live().attach("ideas", host));
  const finished = await card("Late fees");
  await user.click(await finished.findByRole("button", { name: "Follow up" }));
  await user.keyboard("Do the same");
  await user.selectOptions(finished.getByLabelText("Agent"), await finished.findByRole("option", { name: "ops" }));
  await user.click(finished.getByRole("button", { name: "Start" }));
  await screen.findByText(/Queued for ops/);
  const context = expect.stringMatching(/Late fees.*Four of five/s);
  expect((await call("ideas/ideas")).ideas).toMatchObject([
    { title: "Do the same", status: "accepted", assignee: "ops", context },
  ]);
  await user.click(screen.getByRole("button", { name: "Undo" }));
  await screen.findByText(/Taken back/);
  expect((await call("ideas/ideas")).ideas).toMatchObject([{ status: "parked" }]);
});

test("a review's card has its comments and files as plain text, and Enter does not approve it", async () => {
  const home = testHome();
  writeReview(home, "New page");
  const { user, posts } = open(home);
  const review = await card("New page");
  await user.click(review.getByRole("button", { name: "1 comment · page.html · chart.png" }));
  expect((await review.findByText("three")).tagName).toBe("STRONG");
  await review.findByText("<b>Bold</b>");
  await user.click(review.getByRole("button", { name: /^chart.png/ }));
  expect((await review.findByAltText("chart.png")).getAttribute("src")).toMatch(/^data:image\/png/);
  await user.type(review.getByLabelText("Your note"), "Make it shorter{Enter}");
  expect(posts).toEqual([]);
  for (const name of ["Approve", "Request changes"]) expect(review.getByRole("button", { name })).toBeTruthy();
});

test("with readOnly, a card has nothing that would change Hermes, and its question still shows as open", async () => {
  const home = testHome();
  home.write("standup/config.yaml", "readOnly: true");
  writeReview(home, "New page");
  post(home, "Report");
  const { host, request } = open(home);
  onTestFinished(live().attach("ideas", host));
  await card("New page");
  expect(screen.queryByRole("button", { name: /Discuss|Follow up|Approve|Reply/ })).toBeNull();
  expect(screen.queryByText("no longer open")).toBeNull();
  const refusal = await request("feed/discuss", { agent: "default", title: "Report", story: "Text" });
  expect(refusal.json.error).toContain("readOnly");
});

test("in the Unread view, a card that is deleted elsewhere leaves, even one that was read first", async () => {
  const home = testHome();
  for (const title of ["Kept", "Read, then deleted", "Deleted"]) post(home, title);
  const { call } = open(home, "?unread=1");
  await card("Deleted");
  const [deleted, read] = (await call("feed/cards")).cards;
  await call(`feed/cards/${deleted.id}/delete`, {});
  await call("feed/read-all", {});
  await (await card("Kept")).findByRole("button", { name: "Mark unread" });
  await waitFor(() => expect(titles()).toEqual(["Read, then deleted", "Kept"]));
  await call(`feed/cards/${read.id}/delete`, {});
  await waitFor(() => expect(titles()).toEqual(["Kept"]));
});

test("a question that is no longer open says so, and loses its warning colour", async () => {
  const home = testHome();
  const board = home.board();
  const task = board.create({ title: "Pick a mirror", assignee: "default" });
  board.block(task, { reason: "Which one?", kind: "needs_input" });
  open(home);
  const question = await card("Pick a mirror");
  expect(question.getByText("Question").dataset.tone).toBe("warn");
  board.archive(task);
  await question.findByText("no longer open");
  expect(question.getByText("Question").dataset.tone).toBeUndefined();
});

test("a long body expands to its end, and older cards page in under their days", async () => {
  const home = testHome();
  const state = home.state("ops");
  state.transact(() => {
    for (let n = 0; n < 40; n++)
      state.addGoal({ goal: `Goal ${n}`, status: "done", last_turn_at: ago({ days: n + 2 }) });
  });
  post(home, "Long", `${"- an item\n".repeat(900)}\nThe end`);
  const { user } = open(home);
  const long = await card("Long");
  expect(long.queryByText("The end")).toBeNull();
  await user.click(long.getByText("Show all"));
  await long.findByText("The end");

  await waitFor(async () => {
    await user.click(screen.getByText("Older cards"));
    await screen.findByText("Goal 39", undefined, { timeout: 1000 });
  });
  expect(titles()).toEqual(["Long", ...Array.from({ length: 40 }, (_, n) => `Goal ${n}`)]);
  expect(document.querySelectorAll("h2")).toHaveLength(41);
});

test("with a filter on, Mark all read still works after a card arrives outside it, and leaves that card unread", async () => {
  const home = testHome();
  post(home, "Weekly report");
  const { user, call } = open(home, "?q=report");
  await card("Weekly report");
  post(home, "Something else");
  await screen.findByRole("button", { name: "Unread 2" });
  await user.click(screen.getByRole("button", { name: "Mark all read" }));
  await screen.findByRole("button", { name: "Unread 1" });
  expect((await call("feed/cards?unread=1")).cards).toMatchObject([{ title: "Something else" }]);
});

test("in the Unread view, a card that is read elsewhere stays and loses its dot", async () => {
  const home = testHome();
  post(home, "Report");
  const { call } = open(home, "?unread=1");
  const report = await card("Report");
  await call("feed/read-all", {});
  await report.findByRole("button", { name: "Mark unread" });
});

test("Today becomes Yesterday at midnight", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const home = testHome();
  post(home, "Report");
  open(home);
  await screen.findByRole("heading", { name: "Today" });
  vi.setSystemTime(new Date().setHours(24, 0, 1));
  act(() => void vi.advanceTimersByTime(30_000));
  expect(screen.getByRole("heading", { name: "Yesterday" })).toBeTruthy();
});

test("Delete asks first, and a card that is deleted here or elsewhere leaves the page", async () => {
  const home = testHome();
  for (const title of ["Kept", "Deleted elsewhere", "Deleted here"]) post(home, title);
  const { user, call } = open(home);
  const here = await card("Deleted here");
  await user.click(here.getByRole("button", { name: "Delete" }));
  await user.keyboard("{Enter}");
  const { cards } = await call("feed/cards");
  expect(cards).toHaveLength(3);

  await user.click(here.getByRole("button", { name: "Delete" }));
  await user.click(here.getByRole("button", { name: "Delete for good" }));
  await call(`feed/cards/${cards[1].id}/delete`, {});
  await waitFor(() => expect(titles()).toEqual(["Kept"]));
  expect((await call("feed/cards")).cards).toHaveLength(1);
});
