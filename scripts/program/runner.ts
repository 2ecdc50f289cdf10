import { runChat } from "@standup/shared/hermes/runner.ts";

runChat(JSON.parse(process.argv[2] ?? ""), process.env);
