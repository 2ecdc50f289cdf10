import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { brokenImportRules } from "./import-rules.ts";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));

const sourcesIn = (folder: string): string[] =>
  readdirSync(join(checkout, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesIn(path);
    return /\.(tsx?|mjs)$/.test(path) ? [path] : [];
  });

test("the project keeps its import rules", () => {
  const files = ["shared", "plugins", "scripts", "test"].flatMap(sourcesIn);
  expect(files).toContain("scripts/program/cli.ts");
  expect(files.flatMap((file) => brokenImportRules(file, readFileSync(join(checkout, file), "utf8")))).toEqual([]);
});

const FEED_UI = "plugins/feed/src/ui/a.tsx";

test.each([
  ["plugins/feed/src/server/a.ts", "../../../ideas/src/model/b.ts", "@standup/ideas/model/b.ts", "each other"],
  ["shared/src/server/a.ts", "../../../plugins/feed/src/model/b.ts", "@standup/feed/model/b.ts", "no plugin"],
  ["shared/src/server/a.ts", "../../../scripts/program/b.ts", "@standup/program/b.ts", "scripts wires"],
  ["scripts/program/a.ts", "../../test/rig/b.ts", "@standup/test/rig/b.ts", "Only scripts/dev"],
  ["shared/src/server/a.ts", "../../../test/b.ts", "@standup/test/b.ts", "Only scripts/dev"],
  ["test/e2e/a.test.ts", "../../scripts/dev/b.ts", "@standup/dev/b.ts", "Nothing else"],
  [FEED_UI, "../server/b.ts", "@standup/feed/server/b.ts", "ui takes"],
  ...["server", "standup", "hermes", "cli", "system"].map((layer) => [
    FEED_UI,
    `../../../../shared/src/${layer}/b.ts`,
    `@standup/shared/${layer}/b.ts`,
    "ui takes",
  ]),
  [FEED_UI, "node:fs", "better-sqlite3", "ui takes"],
  ["plugins/feed/src/model/a.ts", "../ui/b.ts", "@standup/shared/hermes/b.ts", "model imports"],
  ["shared/src/model/deep/a.ts", "node:crypto", "react", "model imports"],
  ["shared/src/model/a.ts", "fs", "better-sqlite3-node20", "model imports"],
  ["shared/src/hermes/a.ts", "../server/b.ts", "@standup/shared/standup/b.ts", "hermes imports"],
  ["shared/src/system/a.ts", "../server/b.ts", "@standup/shared/hermes/b.ts", "system imports"],
])("%s may import neither %s nor %s", (file, first, second, rule) => {
  for (const path of [first, second]) {
    const forms = [
      `import { b } from "${path}"`,
      `import "${path}"`,
      `export { b } from "${path}"`,
      `import("${path}")`,
    ];
    for (const code of forms) expect(brokenImportRules(file, code), code).toEqual([expect.stringContaining(rule)]);
  }
});

test("ui may name its server's types, but not another plugin's", () => {
  expect(brokenImportRules(FEED_UI, 'import type { Routes } from "../server/b.ts"')).toEqual([]);
  expect(brokenImportRules(FEED_UI, 'import type { Idea } from "@standup/ideas/model/b.ts"')).toHaveLength(1);
  expect(brokenImportRules(FEED_UI, 'type Idea = import("@standup/ideas/model/b.ts").Idea')).toHaveLength(1);
});
