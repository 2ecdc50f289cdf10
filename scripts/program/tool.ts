import { readFileSync } from "node:fs";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { runTeamCall, teamCallIn } from "./team-access.ts";
import { runTool } from "./tools.ts";

const context = { root: hermesRoot(process.env), env: process.env, storeUser: "timed" as const };
const request = readFileSync(0, "utf8");
const reply = (result: object) => process.stdout.write(JSON.stringify(result));

const teamCall = teamCallIn(request);
if (teamCall) void runTeamCall(context, teamCall).then(reply);
else {
  const suite = createSuite(context);
  reply(runTool(suite, request));
  suite.store.close();
}
