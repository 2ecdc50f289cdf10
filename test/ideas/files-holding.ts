import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { storePath } from "@standup/shared/server/store.ts";

/** Which of our files hold these bytes. Another process reads them, because closing a file drops SQLite's locks on it. */
export function filesHolding(root: string, text: string): string[] {
  const folder = dirname(storePath(root));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  const search = `const [text, ...files] = process.argv.slice(1);
    console.log(JSON.stringify(files.filter((file) => fs.readFileSync(file).includes(text))))`;
  const args = ["-e", search, text, ...files.filter((file) => statSync(file).isFile())];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}
