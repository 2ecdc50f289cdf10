import { join } from "node:path";
import * as z from "zod";
import { PLUGINS, type PluginName } from "../model/plugin-names.ts";
import { readText } from "../system/files.ts";
import { parseAsPython } from "../system/yaml.ts";

export interface PluginState {
  installed: boolean;
  enabled: boolean;
  version: string | null;
}

const list = z.array(z.unknown()).catch([]);
const configSchema = z.object({ plugins: z.object({ enabled: list, disabled: list }) });
const manifestSchema = z.object({ version: z.coerce.string() });

export function readYaml<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(parseAsPython(readText(path)));
  } catch {
    return undefined;
  }
}

function enabledPlugins(home: string): unknown[] {
  const plugins = readYaml(join(home, "config.yaml"), configSchema)?.plugins;
  return plugins?.enabled.filter((name) => !plugins.disabled.includes(name)) ?? [];
}

export function pluginState(home: string, plugin: string, enabled = enabledPlugins(home)): PluginState {
  const manifest = readYaml(join(home, "plugins", plugin, "plugin.yaml"), manifestSchema);
  return { installed: manifest !== undefined, enabled: enabled.includes(plugin), version: manifest?.version ?? null };
}

export function workingPlugins(home: string): PluginName[] {
  const enabled = enabledPlugins(home);
  return PLUGINS.filter((plugin) => enabled.includes(plugin) && pluginState(home, plugin, enabled).installed);
}
