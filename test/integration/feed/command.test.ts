import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { standup } from "../../installed/built-command.ts";
import { ago } from "../../records/time.ts";
import { feedRig, titles } from "./feed-rig.ts";

test("the command collects, posts, lists, reacts and mutes with no dashboard", () => {
  const { home } = feedRig();
  const json = (...args: string[]) => JSON.parse(standup(home, "feed", ...args, "--json").stdout);
  const jobId = home.cron().addJob();
  home.cron().addRun(jobId, { layout: "agent", response: "Sales\u0007 \u001b[2Jrose.", at: ago({ hours: 1 }) });
  const posted = json(
    "post",
    "--agent",
    "backup",
    "--title=-1 “day”",
    "--body",
    "$(x)",
    "--link",
    "https://example.com",
  );
  expect(posted).toMatchObject({
    agent: "backup",
    title: "-1 “day”",
    body: "$(x)",
    link: { url: "https://example.com" },
  });
  expect(json("--limit", "1")).toEqual({ cards: [posted], unread: 1, problems: [] });

  json("react", posted.id, "up");
  expect(json("--agent", "backup")).toMatchObject({ cards: [{ reaction: "up" }], unread: 0 });
  standup(home, "feed", "mute", json("--search", "sales").cards[0].id);
  expect(json("mutes").mutes).toMatchObject([{ jobId }]);
  expect(standup(home, "feed").stdout).toContain("Sales rose.");
}, 120_000);

test.each([
  [["post", "--agent", "a", "--title", "T", "--body", "B", "--link", "ftp://x"], 2, "http or https"],
  [["post", "--agent", "a b", "--title", "T", "--body", "B"], 2, "profile name"],
  [["post", "--agent", "a", "--title", "T", "--body-file", "missing.md"], 1, "missing.md"],
  [["prune", "--before", "soon"], 2, "before: must be an age"],
  [["--source", "email"], 2, "source"],
  [["react", "nope", "up"], 1, "no card nope"],
])("feed %j exits %i with its cause", (args, status, cause) => {
  expect(standup(feedRig().home, "feed", ...args)).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a body file that is not UTF-8 is refused by name, and one with a byte order mark is taken", () => {
  const { home } = feedRig();
  const post = (bytes: Buffer) =>
    standup(
      home,
      "feed",
      "post",
      "--agent",
      "a",
      "--title",
      "T",
      "--json",
      "--body-file",
      home.write("body.md", bytes),
    );
  for (const bytes of [Buffer.from("café", "latin1"), Buffer.from("\ufeffcafe", "utf16le")])
    expect(post(bytes)).toMatchObject({ status: 2, stderr: expect.stringContaining("body.md is not UTF-8") });
  expect(JSON.parse(post(Buffer.from("\ufeffcafé")).stdout).body).toBe("café");
  expect(JSON.parse(standup(home, "feed", "--since", "1h", "--json").stdout).cards).toHaveLength(1);
  expect(JSON.parse(standup(home, "feed", "--until", "1h", "--json").stdout).cards).toEqual([]);
});

test("eight processes that create the store, post and collect at once lose and double nothing", async () => {
  const { home, cards } = feedRig();
  const [state, board, cron] = [home.state(), home.board(), home.cron()];
  const jobId = cron.addJob();
  const numbers = Array.from({ length: 60 }, (_, index) => index);
  for (const n of numbers) {
    state.addGoal({ goal: `goal ${n}`, status: "done" });
    board.complete(board.create({ title: `task ${n}` }), { summary: "Done." });
    cron.addRun(jobId, { layout: "agent", response: "The same.", at: ago({ minutes: 60 - n }) });
  }

  const script = fileURLToPath(new URL("post-and-collect.ts", import.meta.url));
  const posters = Array.from({ length: 8 }, (_, poster) => numbers.map((n) => `post ${poster}.${n}`));
  const started = posters.map((own) =>
    promisify(execFile)(process.execPath, ["--import", "tsx", script, home.root, ...own]),
  );
  await Promise.all(
    started.map(({ child }) => new Promise((ready) => child.stdout?.once("data", ready).once("end", ready))),
  );
  for (const { child } of started) child.stdin?.end();
  await Promise.all(started);

  const all = await cards();
  const expected = [...posters.flat(), ...numbers.flatMap((n) => [`goal ${n}`, `task ${n}`]), "Morning report"];
  expect(titles(all).sort()).toEqual(expected.sort());
  expect(all.find(({ source }) => source === "cron")?.count).toBe(60);
}, 180_000);
