import { expect, test } from "vitest";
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
