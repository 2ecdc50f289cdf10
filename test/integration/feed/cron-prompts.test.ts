import { expect, test } from "vitest";
import type { CronRun } from "../../records/cron-layouts.ts";
import { cronSessionId, cronTime } from "../../records/cron-store.ts";
import { feedRig } from "./feed-rig.ts";

// Every line of every prompt holds this word.
const PRIVATE = "zqxprivate";
const TOKEN = `ghp_${"aB3".repeat(12)}`;
const SKILL = "The user has provided the following instruction alongside the skill invocation: ";

const HEADINGS = `${PRIVATE} ${TOKEN}\n\n## Response\n\n${PRIVATE} a\n\n## Error\n\n${PRIVATE} b\n\n## Response\n\n${PRIVATE} c`;
const cut = (prompt: string) => [...prompt].slice(0, 50).join("").trim();
const unnamed = (prompt: string) => ({ name: cut(prompt), prompt });

const JOBS = {
  named: { name: "Report", prompt: HEADINGS },
  unnamed: unnamed(HEADINGS),
  "with a short prompt": unnamed(`Check ${PRIVATE}`),
  "with a bulleted prompt": unnamed(`${PRIVATE}:\n* ${PRIVATE}\n* ${HEADINGS}`),
  "with an indented prompt": unnamed(`\n      ${PRIVATE} ${"word ".repeat(20)}`),
  "with emoji in its prompt": unnamed(`${PRIVATE} ${"📈".repeat(60)}`),
  "whose prompt was edited": { name: cut(`${PRIVATE} ${"x".repeat(60)}`), prompt: `Now ${PRIVATE}` },
  "titled by its whole prompt": { name: `${PRIVATE} line\n`.repeat(400) + HEADINGS, prompt: HEADINGS },
};

const runsOf = (prompt: string): CronRun[] => [
  { layout: "agent", response: "Answer 1" },
  { layout: "agent", response: "Answer 2", counted: true },
  { layout: "agent", response: "Answer 3", prompt: `[IMPORTANT: skill]\n\n${SKILL}${prompt}` },
  { layout: "agent-failed", error: "Answer 4" },
  { layout: "agent-failed", error: "Answer 5", counted: true },
  { layout: "scanner-blocked", error: "Blocked: a threat pattern" },
];

test.for(Object.entries(JOBS).flatMap(([kind, job]) => [true, false].map((listed) => ({ kind, job, listed }))))(
  "no part of the prompt of a job $kind is stored or served (in jobs.json: $listed)",
  async ({ job, listed }) => {
    const { home, cards, storedBytes } = feedRig();
    const cron = home.cron();
    const id = cron.addJob(job);
    for (const [index, run] of runsOf(job.prompt).entries())
      cron.addRun(id, { ...run, at: 1_700_000_000 + index * 60 });
    if (!listed) cron.removeJob(id, { keepOutputs: true });

    const all = await cards();
    expect(all.slice(1).map(({ body, outcome }) => `${body} ${outcome}`)).toEqual([
      "Answer 5 failure",
      "Answer 4 failure",
      "Answer 3 success",
      "Answer 2 success",
      "Answer 1 success",
    ]);
    const everything = JSON.stringify(all) + storedBytes();
    expect([PRIVATE, TOKEN].filter((text) => everything.includes(text))).toEqual([]);
  },
);

test.for(Object.entries(JOBS))("a refused run of a job %s stores none of its prompt", async ([, job]) => {
  const { home, cards, storedBytes } = feedRig();
  const id = home.cron().addJob(job);
  home.cron().writeOutput(id, `# Cron Job: ${job.name}\n\nError: Bad settings\n`, 1_700_000_000);
  home.cron().updateJob(id, { last_run_at: cronTime(1_700_000_000), last_status: "error", last_error: "Bad settings" });
  expect(await cards()).toMatchObject([{ outcome: "failure", body: "Bad settings" }]);
  expect(storedBytes().includes(PRIVATE)).toBe(false);
});

test("a 50 MB prompt is passed over, and a 50 MB answer is cut", async () => {
  const { home, cards, call, storedBytes } = feedRig();
  const cron = home.cron();
  const id = cron.addJob({ prompt: HEADINGS });
  const bulk = (line: string) => line.repeat(50e6 / line.length);
  cron.addRun(id, { layout: "agent", prompt: bulk(`## Response\n${PRIVATE}\n`), response: "Short", at: 1_700_000_000 });
  cron.addRun(id, { layout: "agent", response: bulk("A long answer.\n"), at: 1_700_000_060 });

  const all = await cards();
  expect(all).toMatchObject([{ cut: true }, { body: "Short" }]);
  expect((await call(`feed/cards/${all[0]?.id}`)).body).toHaveLength(32_000);
  expect(storedBytes().includes(PRIVATE)).toBe(false);
});

test("tokens are masked before storing, from every source and in every field", async () => {
  const { home, cards, tool, storedBytes } = feedRig();
  const text = `key ${TOKEN}`;
  home.state().addGoal({ goal: text, status: "done", last_reason: text });
  home.board().complete(home.board().create({ title: text }), { summary: text });
  home.cron().addRun(home.cron().addJob({ name: text }), { layout: "agent", response: text, deliveryError: text });
  const link = { url: `https://example.com/?k=${TOKEN}`, title: text, subtitle: text, status: TOKEN };
  tool({ agent: "coder" }, "feed_post", { title: text, body: text, icon: TOKEN.slice(0, 30), link });

  expect((await cards()).map(({ title, body }) => [title, body])).toEqual(
    Array(4).fill(["key [masked]", "key [masked]"]),
  );
  expect(/ab3ab3/i.test(storedBytes())).toBe(false);
});

test("a job that was given a name of 49 characters keeps it", async () => {
  const { home, cards } = feedRig();
  const name = "Weekly summary of open invoices for the Oslo team";
  home.cron().addRun(home.cron().addJob({ name }), { layout: "agent", response: "Fine." });
  expect([name.length, ...(await cards()).map(({ title }) => title)]).toEqual([49, name]);
});

test.for([`Check ${PRIVATE}`, `${PRIVATE} ${"x".repeat(38)} and more`])(
  "the prompt %j is no title after it was edited, and a new name is",
  async (prompt) => {
    const { home, cards } = feedRig();
    const cron = home.cron();
    const id = cron.addJob(unnamed(prompt));
    cron.addRun(id, { layout: "agent", response: "One", at: 1_700_000_000 });
    cron.updateJob(id, { prompt: "Something else." });
    cron.addRun(id, { layout: "agent", response: "Two", at: 1_700_000_060 });
    await cards();
    cron.updateJob(id, { name: "Check" });
    cron.addRun(id, { layout: "agent", response: "Three", at: 1_700_000_120 });
    expect((await cards()).map(({ title }) => title)).toEqual(["Check", `Unnamed job ${id}`, `Unnamed job ${id}`]);
  },
);

test.for([
  [`Check ${PRIVATE}`, "Unnamed job"],
  ["Inbox", "Inbox"],
] as const)(
  "with its first outputs pruned, a job's first chat tells whether %j was its prompt",
  async ([name, title]) => {
    const { home, cards, call } = feedRig();
    const id = home.cron().addJob({ name, prompt: "Something else." });
    const chat = home.state().addSession({ id: cronSessionId(id, 1_600_000_000), started_at: 1_600_000_000 });
    home.state().addMessage(chat, { content: `[IMPORTANT: You are running as a cron job.]\n\nCheck ${PRIVATE}` });
    home.cron().addRun(id, { layout: "agent", response: "One" });
    expect(await cards()).toMatchObject([{ title: expect.stringContaining(title) }]);
    home.cron().addRun(id, { layout: "agent-failed", error: "Two" });
    expect((await call("goals-page/status")).attention).toMatchObject([{ title: expect.stringContaining(title) }]);
  },
);
