import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGINS, type PluginName } from "@standup/shared/model/plugin-names.ts";
import { digest } from "@standup/shared/system/digest.ts";
import { TABS } from "@standup/shared/ui/host.ts";
import { routeOf } from "@standup/shared/ui/sdk.ts";
import { type BuildOptions, build, type Rolldown } from "vite";
import { common } from "./bundles.ts";
import { type Chunk, everNeeded, loadingOnDemand, neededAtOnce } from "./on-demand.ts";

/** The dashboard loads the entries and the chip on every page, uncompressed and uncached. */
export const EVERY_PAGE_BYTES = 30_000;

const FIRST_SCREEN: Record<PluginName, string[]> = {
  "goals-page": ["status", "goals"],
  feed: ["cards"],
  ideas: ["ideas"],
};

/** Text by file name. */
type Files = Record<string, string>;

/** Hermes serves scripts with no charset. */
const toAscii = (script: string) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Code that runs on the host's React. */
async function bundle(checkout: string, lib: BuildOptions["lib"], define = {}) {
  const built = await build({
    ...common(checkout),
    define: { "process.env.NODE_ENV": '"production"', ...define },
    oxc: { jsx: { runtime: "automatic", development: false } },
    resolve: { alias: { "react/jsx-runtime": join(checkout, "scripts/dev/build/jsx-runtime.ts") } },
    build: {
      write: false,
      lib,
      cssCodeSplit: true,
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

interface View {
  /** For `load` in entry.ts: its own chunk, and then the files that it needs at once. */
  parts: string[];
  /** With those that it loads on demand. */
  files: Files;
}

async function bundleViews(checkout: string): Promise<(view: PluginName | "chip") => View> {
  const tabs = PLUGINS.map((name) => [name, join(checkout, "plugins", name, "src/ui/main.tsx")]);
  const entry = { ...Object.fromEntries(tabs), chip: join(checkout, "shared/src/ui/chip.tsx") };
  const { chunks, css } = await bundle(checkout, { entry, formats: ["cjs"] });
  const views = chunks.filter(({ isEntry }) => isEntry);

  // A browser fetches six files at a time, so the chunks that the same views need at once share one.
  function fileMates(chunk: Chunk): Chunk[] {
    const users = (of: Chunk) => views.map((view) => Number(neededAtOnce(view, chunks).includes(of))).join("");
    return users(chunk).includes("1") ? chunks.filter((other) => users(other) === users(chunk)) : [chunk];
  }
  const fileOf = (chunk: Chunk) => `${digest(...fileMates(chunk).map(({ fileName }) => fileName)).slice(0, 10)}.js`;
  const partsOf = (chunk: Chunk) => [chunk.fileName, ...new Set(neededAtOnce(chunk, chunks).map(fileOf))];

  function script(chunk: Chunk): string {
    const style = JSON.stringify(css((name) => chunk.viteMetadata?.importedCss.has(name)));
    const code = loadingOnDemand(chunk, chunks, partsOf);
    return toAscii(`__HERMES_STANDUP_CHUNKS__["${chunk.fileName}"]??={css:${style},run(require,exports){${code}\n}};`);
  }
  return (name) => {
    const view = views.find((each) => each.name === name) as Chunk;
    const files = everNeeded(view, chunks).map((chunk) => [fileOf(chunk), fileMates(chunk).map(script).join("")]);
    return { parts: partsOf(view), files: Object.fromEntries(files) };
  };
}

async function bundleEntry(checkout: string, plugin: PluginName, tab: View, chip: View): Promise<string> {
  const entry = join(checkout, "scripts/dev/build/entry.ts");
  const { chunks } = await bundle(
    checkout,
    { entry, formats: ["iife"], name: "standup" },
    {
      PLUGIN: JSON.stringify(plugin),
      TAB_PATH: JSON.stringify(TABS[plugin].path),
      FIRST_ROUTES: JSON.stringify(FIRST_SCREEN[plugin].map((path) => routeOf(plugin, path))),
      PARTS: JSON.stringify({ tab: tab.parts, chip: chip.parts }),
    },
  );
  return toAscii(chunks.map(({ code }) => code).join(""));
}

/** Writes each plugin's entry script, its tab and the chip to the folder that `outDir` names. */
export async function bundleTabs(checkout: string, outDir: (plugin: PluginName) => string): Promise<void> {
  const viewOf = await bundleViews(checkout);
  const chip = viewOf("chip");
  let everyPage = Object.values(chip.files).join("").length;
  for (const plugin of PLUGINS) {
    const tab = viewOf(plugin);
    const entry = await bundleEntry(checkout, plugin, tab, chip);
    everyPage += entry.length;
    mkdirSync(outDir(plugin), { recursive: true });
    for (const [name, text] of Object.entries({ "index.js": entry, ...tab.files, ...chip.files }))
      writeFileSync(join(outDir(plugin), name), text);
  }
  if (everyPage > EVERY_PAGE_BYTES)
    throw new Error(`Every dashboard page would load ${everyPage} bytes of ours. The limit is ${EVERY_PAGE_BYTES}.`);
}
