import { expect, test } from "vitest";
import { inProcess } from "../in-process.ts";
import { stopped } from "../records/goal-record.ts";
import { testHome } from "../records/test-home.ts";

function started(home: ReturnType<typeof testHome>) {
  const backend = inProcess(home);
  backend.app.start();
  return backend;
}

test("a waiting poll returns the change, and moves only the topics that it touches", async () => {
  const home = testHome();
  home.state("ops");
  const { call } = started(home);
  const before = await call("feed/pulse");
  home.state("ops").addGoal(stopped.blocked("The user must choose a region."));
  const after = await call(`feed/pulse?after=${before.token}`);
  expect(after).toMatchObject({ needsYou: 1, unread: 1, openIdeas: 0, incomplete: false });
  expect(after.versions.goals).not.toBe(before.versions.goals);
  expect(after.versions.ideas).toBe(before.versions.ideas);
});

test("a working agent's messages do not make the goals reload", async () => {
  const home = testHome();
  const state = home.state("ops");
  const { sessionId } = state.addGoal();
  const { call } = started(home);
  const before = await call("goals-page/pulse");
  state.addMessage(sessionId, { role: "assistant" });
  const after = await call("goals-page/pulse");
  expect(after.versions.status).not.toBe(before.versions.status);
  expect(after.versions.goals).toBe(before.versions.goals);
});

test("a count that cannot be known is null, never zero", async () => {
  const home = testHome();
  home.state("ops").addGoal(stopped.blocked("The user must choose a region."));
  home.write("profiles/.standup/standup.db", "not a database, though long enough to look like one");
  const { call } = started(home);
  expect(await call("ideas/pulse")).toMatchObject({ needsYou: 1, unread: null, openIdeas: null, incomplete: true });
  home.write("standup/config.yaml", "agents: [");
  expect(await call("ideas/pulse")).toMatchObject({ needsYou: null, attention: null, incomplete: true });
});

test("a change is refused unless it is sent as JSON, which a form on another site cannot do", async () => {
  const { app, call } = inProcess(testHome());
  const form = { method: "POST", headers: { "content-type": "text/plain" }, body: '{"text":"Forged"}' };
  expect((await app.fetch(new Request("http://standup/ideas/ideas", form))).status).toBe(400);
  expect((await call("ideas/ideas")).ideas).toEqual([]);
});
