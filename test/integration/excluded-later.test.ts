import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";
import { standup } from "../installed/built-command.ts";
import { feedRig, titles } from "./feed/feed-rig.ts";

test("what was stored before its profile was excluded is in no list or count, and returns unchanged with it", async () => {
  const { home, call, tool, cards } = feedRig();
  for (const agent of ["coder", "vault"]) {
    home.profile(agent);
    tool({ agent }, "feed_post", { title: `News of ${agent}`, body: "Shared words" });
    tool({ agent }, "idea_propose", { title: `Offer of ${agent}`, reason: "Shared words", needs: "Nothing" });
  }
  expect(await call("feed/pulse")).toMatchObject({ unread: 2, openIdeas: 2 });

  home.write("standup/config.yaml", "agents: {exclude: [vault]}");
  expect(await call("feed/pulse")).toMatchObject({ unread: 1, openIdeas: 1 });
  const routes = ["cards", "cards?q=shared", "cards?unread=true", "cards?source=agent", "options", "search?q=shared"];
  const shown = [
    ...(await Promise.all([...routes.map((route) => `feed/${route}`), "ideas/ideas"].map((path) => call(path)))),
    ...[["feed"], ["ideas"]].map((args) => JSON.parse(standup(home, ...args, "--json").stdout)),
  ].map((reply) => JSON.stringify(reply));
  for (const text of shown) expect([text.includes("coder"), text.includes("vault")]).toEqual([true, false]);
  expect(await cards({ agent: "vault" })).toEqual([]);

  await call("feed/read-all", {});
  home.write("standup/config.yaml", "");
  expect(titles(await cards({ unread: "true" }))).toEqual(["News of vault"]);
});

async function withVaultExcluded() {
  const desk = await fakeDesk();
  desk.home.profile("vault");
  const card = desk.tool({ agent: "vault" }, "feed_post", { title: "News", body: "Words" }).posted;
  const [hidden, offer, parked] = [desk.propose({}, "vault"), desk.propose(), await desk.park("A thought")];
  const { id: queued } = await desk.started({ title: "I can wait" });
  const stored = async () => [(await desk.call("feed/cards")).cards, (await desk.call("ideas/ideas")).ideas];
  const before = await stored();
  desk.home.write("standup/config.yaml", "agents: {exclude: [vault]}");
  async function expectUnchanged(): Promise<void> {
    desk.home.write("standup/config.yaml", "");
    expect(await stored()).toEqual(before);
  }
  return { ...desk, card, hidden, offer, parked, queued, expectUnchanged };
}

test("an excluded profile's card or idea can be neither opened nor acted on by its id", async () => {
  const { home, call, card, hidden, expectUnchanged } = await withVaultExcluded();
  const fields = { reaction: "up", unread: false, revision: 1, text: "Words", agent: "ops" };
  await expect(call(`feed/cards/${card}`)).rejects.toThrow("no card");
  for (const action of ["reaction", "unread", "mute", "delete"])
    await expect(call(`feed/cards/${card}/${action}`, fields)).rejects.toThrow("no card");
  expect(await call("feed/missing", { ids: [card] })).toEqual({ ids: [card] });
  expect(standup(home, "feed", "delete", card).stderr).toContain("no card");

  await expect(call(`ideas/ideas/${hidden}`)).rejects.toThrow("no idea");
  for (const action of ["dismiss", "undo", "done", "cancel", "delete"])
    await expect(call(`ideas/ideas/${hidden}/${action}`, {})).rejects.toThrow("no idea");
  await expect(call(`ideas/ideas/${hidden}/send-back`, { text: "Shorter" })).rejects.toThrow("no idea");
  expect(standup(home, "ideas", "accept", hidden)).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("no idea"),
  });
  await expectUnchanged();
});

test("an excluded profile is given no work, chat, card or offer", async () => {
  const { home, call, offer, parked, queued, expectUnchanged } = await withVaultExcluded();
  const requests = {
    "ideas/start": { text: "Work" },
    [`ideas/${offer}/accept`]: { revision: 1 },
    [`ideas/${offer}/send-back`]: { text: "Shorter" },
    [`ideas/${parked}/shape`]: {},
    [`ideas/${queued}/reassign`]: {},
    [`ideas/${queued}/retry`]: {},
    discuss: { title: "Title", story: "Story" },
  };
  for (const [path, fields] of Object.entries(requests))
    await expect(call(`ideas/${path}`, { ...fields, agent: "vault" })).rejects.toThrow("vault is left out");
  for (const command of ["feed post --title T --body B", "ideas propose --title T --reason R"])
    expect(standup(home, ...command.split(" "), "--agent", "vault").stderr).toContain("vault is left out");
  await expectUnchanged();
});
