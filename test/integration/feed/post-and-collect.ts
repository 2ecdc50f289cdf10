// One of several processes that race on a store. All start when their standard input closes.
import { text } from "node:stream/consumers";
import { Collector } from "@standup/feed/server/collect/collector.ts";
import { postCard } from "@standup/feed/server/post.ts";
import { createSuite } from "@standup/shared/server/suite.ts";

const [root = "", ...titles] = process.argv.slice(2);
const suite = createSuite({ root, env: {} });
const collector = new Collector(suite, "command");
console.log("ready");
await text(process.stdin);

for (const title of titles) {
  postCard(suite, "coder", null, { title, body: "" });
  collector.collect(0);
}
collector.collect();
suite.store.close();
