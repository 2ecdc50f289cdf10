import { readFileSync } from "node:fs";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { runTool } from "./tools.ts";

const suite = createSuite({ root: hermesRoot(process.env), env: process.env });
process.stdout.write(JSON.stringify(runTool(suite, readFileSync(0, "utf8"))));
suite.store.close();
