import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolSchemas } from "@standup/program/tool-schemas.ts";
import { NOTES } from "@standup/program/tools.ts";
import { stringify } from "yaml";
import { version } from "../../../package.json";

const BRIDGE_FILES = [
  "__init__.py",
  "hooks.py",
  "chat_command.py",
  "gateway_chat.py",
  "gateway_door.py",
  "program.py",
  "service.py",
  "task_command.py",
  "team.py",
  "dashboard/plugin_api.py",
];
const HOOKS = [
  "pre_llm_call",
  "on_session_finalize",
  "pre_approval_request",
  "post_approval_response",
  "on_human_input_request",
  "on_human_input_resolved",
  "api_request_error",
  "post_api_request",
];

/** The folder that Hermes loads. It serves `dashboard/` without a login, so only the tab goes there. */
export function buildPluginFolder(checkout: string, folder: string, plugin: string): void {
  const source = (file: string) => readFileSync(join(checkout, "plugins", plugin, file), "utf8");
  const tools = Object.entries(toolSchemas).find(([name]) => name === plugin)?.[1] ?? [];
  const note = Object.entries(NOTES).find(([name]) => name === plugin)?.[1];
  const provides = {
    ...(tools.length > 0 && { provides_tools: tools.map(({ name }) => name) }),
    provides_hooks: plugin === "goals-page" ? [...HOOKS, "pre_gateway_dispatch"] : HOOKS,
  };
  const manifest = { ...JSON.parse(source("dashboard/manifest.json")), version };

  for (const file of BRIDGE_FILES) cpSync(join(checkout, "shared/bridge", file), join(folder, file));
  writeFileSync(join(folder, "tools.json"), JSON.stringify(tools));
  if (note) writeFileSync(join(folder, "note.txt"), note);
  writeFileSync(join(folder, "plugin.yaml"), source("plugin.yaml") + stringify({ version, ...provides }));
  writeFileSync(join(folder, "dashboard/manifest.json"), JSON.stringify(manifest, null, 2));
}
