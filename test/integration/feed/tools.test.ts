import { toolSchemas } from "@standup/program/tool-schemas.ts";
import { NOTES } from "@standup/program/tools.ts";
import { HOUR } from "@standup/shared/model/time.ts";
import { expect, test } from "vitest";
import { feedRig, titles } from "./feed-rig.ts";

const coder = { agent: "coder", sessionId: "chat-1" };
const post = { title: "Merged", body: "The **fix** is in." };

test("feed_post makes a card in the caller's name, whatever the arguments claim", async () => {
  const { tool, cards } = feedRig();
  const link = { url: "https://example.com/pull/7", title: "Fix", subtitle: "#7", status: "Merged" };
  const { posted } = tool(coder, "feed_post", { ...post, icon: "🚀", link, agent: "boss", outcome: "success" });
  expect(await cards()).toMatchObject([
    { id: posted, ...coder, ...post, icon: "🚀", link, source: "agent", outcome: "info", unread: true },
  ]);
});

test("the forms that models use for optional arguments are accepted", async () => {
  const { tool, cards } = feedRig();
  for (const link of [null, "", "https://example.com"]) tool(coder, "feed_post", { ...post, icon: null, link });
  expect((await cards()).map(({ link }) => link?.url)).toEqual(["https://example.com", undefined, undefined]);
  expect(tool(coder, "feed_read", { limit: null, only_reacted: null }).cards).toHaveLength(3);
  expect(tool(coder, "feed_read", { limit: "2" }).cards).toHaveLength(2);
});

test.each([
  [{ title: undefined }, "title: is required"],
  [{ title: "  " }, "title: must not be empty"],
  [{ title: "x".repeat(201) }, "title: is longer than 200 characters; shorten it"],
  [{ body: "x".repeat(32_001) }, "body: is longer than 32000 characters; shorten it"],
  [{ body: { text: "hi" } }, "body: must be text"],
  [{ link: "javascript:alert(1)" }, "link.url: must be a full http or https URL"],
  [{ link: { url: "example.com" } }, "link.url: must be a full http or https URL"],
])("bad post %# says what to change and saves nothing", async (change, error) => {
  const { tool, cards } = feedRig();
  expect(tool(coder, "feed_post", { ...post, ...change })).toEqual({ error });
  expect(await cards()).toEqual([]);
});

test("the rate limit is per agent and lifts after an hour", () => {
  let time = Date.now();
  const { home, tool } = feedRig({ now: () => time });
  home.write("standup/config.yaml", "feed: {postsPerHour: 2}");
  const send = (agent: string) => tool({ agent }, "feed_post", post).error;
  expect([send("coder"), send("coder"), send("writer")]).toEqual([undefined, undefined, undefined]);
  expect(send("coder")).toMatch(/2 cards in the last hour.*post it later/);
  time += HOUR + 1;
  expect(send("coder")).toBeUndefined();
});

test("feed_read gives only the caller's own cards, briefly, with their thumbs", async () => {
  const { tool, call } = feedRig();
  const { posted } = tool(coder, "feed_post", { title: "Long", body: "word\n".repeat(5000) });
  tool(coder, "feed_post", post);
  tool({ agent: "writer" }, "feed_post", { title: "Private", body: "" });
  await call(`feed/cards/${posted}/reaction`, { reaction: "down" });

  const read = tool(coder, "feed_read", { agent: "writer" });
  expect(titles(read.cards)).toEqual(["Merged", "Long"]);
  expect(JSON.stringify(read).length).toBeLessThan(500);
  expect(tool(coder, "feed_read", { only_reacted: true }).cards).toMatchObject([{ title: "Long", reaction: "down" }]);
});

test("the schemas state the limits, take no agent and have no unions", () => {
  const [feedPost, feedRead] = toolSchemas.feed;
  expect(feedPost?.parameters).toMatchObject({
    required: ["title", "body"],
    properties: { title: { maxLength: 200 }, body: { maxLength: 32_000 }, link: { type: "object", required: ["url"] } },
  });
  expect(feedRead?.parameters.properties).toMatchObject({
    limit: { type: "integer", maximum: 50 },
    only_reacted: { type: "boolean" },
  });
  expect(JSON.stringify(toolSchemas.feed)).not.toMatch(/anyOf|"null"|"agent"/);
});

test("the first-turn notes are at most 300 characters together", () => {
  expect(Object.values(NOTES).join("\n\n").length).toBeLessThanOrEqual(300);
});
