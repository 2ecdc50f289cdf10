import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGINS, type PluginName } from "@standup/shared/model/plugin-names.ts";
import { type BuildOptions, build, type Rolldown } from "vite";
import { common } from "./bundles.ts";

/** The dashboard loads every plugin's entry on every page, uncompressed and uncached. */
export const EVERY_PAGE_BYTES = 30_000;

/** Text by file name. */
type Files = Record<string, string>;

/** Hermes serves scripts with no charset. */
const toAscii = (script: string) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Code that runs on the host's React. */
async function bundle(checkout: string, lib: BuildOptions["lib"], cssCodeSplit: boolean, define = {}) {
  const built = await build({
    ...common(checkout),
    define: { "process.env.NODE_ENV": '"production"', ...define },
    oxc: { jsx: { runtime: "automatic", development: false } },
    resolve: { alias: { "react/jsx-runtime": join(checkout, "scripts/dev/build/jsx-runtime.ts") } },
    build: {
      write: false,
      lib,
      cssCodeSplit,
      rolldownOptions: {
        external: ["react"],
        output: {
          globals: { react: "window.__HERMES_PLUGIN_SDK__.React" },
          comments: false,
          entryFileNames: "[name]-[hash].js",
          chunkFileNames: "shared-[hash].js",
        },
        // Libraries mark files "use client", which means nothing outside server rendering.
        onLog: (level, log, report) => log.code !== "MODULE_LEVEL_DIRECTIVE" && report(level, log),
      },
    },
  });
  const output = (built as Rolldown.RolldownOutput[]).flatMap((each) => each.output);
  const sheets = output.filter((file) => file.type === "asset");
  const css = (isWanted: (name: string) => unknown) =>
    sheets.flatMap(({ fileName, source }) => (isWanted(fileName) ? String(source) : [])).join("");
  return { chunks: output.filter((file) => file.type === "chunk"), css };
}

/** For each plugin, its tab's chunk and then those that it imports, in the form that entry.ts loads. */
async function bundleChunks(checkout: string): Promise<(plugin: PluginName) => Files> {
  const entry = Object.fromEntries(PLUGINS.map((name) => [name, join(checkout, "plugins", name, "src/ui/main.tsx")]));
  const { chunks, css } = await bundle(checkout, { entry, formats: ["cjs"] }, true);
  function withImports({ fileName, code, imports, viteMetadata }: Rolldown.OutputChunk): Files {
    const style = JSON.stringify(css((name) => viteMetadata?.importedCss.has(name)));
    const script = `Object.assign(__HERMES_STANDUP_CHUNKS__["${fileName}"],{css:${style},run(require,exports){${code}\n}})`;
    const imported = chunks.filter((chunk) => imports.includes(chunk.fileName));
    return Object.assign({ [fileName]: toAscii(script) }, ...imported.map(withImports));
  }
  return (plugin) =>
    Object.assign({}, ...chunks.filter(({ isEntry, name }) => isEntry && name === plugin).map(withImports));
}

async function bundleEntry(checkout: string, plugin: PluginName, tab: Files): Promise<Files> {
  const entry = join(checkout, "scripts/dev/build/entry.ts");
  const define = { PLUGIN: JSON.stringify(plugin), CHUNKS: JSON.stringify(Object.keys(tab)) };
  const { chunks, css } = await bundle(
    checkout,
    { entry, formats: ["iife"], name: "standup", cssFileName: "style" },
    false,
    define,
  );
  return { "index.js": toAscii(chunks.map(({ code }) => code).join("")), "style.css": css(() => true) };
}

/** Writes each plugin's entry script and its tab's chunks to the folder that `outDir` names. */
export async function bundleTabs(checkout: string, outDir: (plugin: PluginName) => string): Promise<void> {
  const tabOf = await bundleChunks(checkout);
  let everyPage = 0;
  for (const plugin of PLUGINS) {
    const entry = await bundleEntry(checkout, plugin, tabOf(plugin));
    everyPage += Buffer.byteLength(Object.values(entry).join(""));
    mkdirSync(outDir(plugin), { recursive: true });
    for (const [name, text] of Object.entries({ ...entry, ...tabOf(plugin) }))
      writeFileSync(join(outDir(plugin), name), text);
  }
  if (everyPage > EVERY_PAGE_BYTES)
    throw new Error(
      `The entry scripts are ${everyPage} bytes. Every page loads them, so the limit is ${EVERY_PAGE_BYTES}.`,
    );
}
