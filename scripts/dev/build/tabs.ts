import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGINS, type PluginName } from "@standup/shared/model/plugin-names.ts";
import { TABS } from "@standup/shared/ui/host.ts";
import { type BuildOptions, build, type Rolldown } from "vite";
import { common } from "./bundles.ts";
import { everNeeded, loadingOnDemand } from "./on-demand.ts";

/** The dashboard loads the entries and the chip on every page, uncompressed and uncached. */
export const EVERY_PAGE_BYTES = 30_000;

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

/** For the chip or a plugin's tab, its own chunk and then those that it imports, in the form that entry.ts loads. */
async function bundleChunks(checkout: string): Promise<(view: PluginName | "chip", ever?: boolean) => Files> {
  const tabs = PLUGINS.map((name) => [name, join(checkout, "plugins", name, "src/ui/main.tsx")]);
  const entry = { ...Object.fromEntries(tabs), chip: join(checkout, "shared/src/ui/chip.tsx") };
  const { chunks, css } = await bundle(checkout, { entry, formats: ["cjs"] });
  function withImports(own: Rolldown.OutputChunk): Files {
    const { fileName, imports, viteMetadata } = own;
    const style = JSON.stringify(css((name) => viteMetadata?.importedCss.has(name)));
    const script = `Object.assign(__HERMES_STANDUP_CHUNKS__["${fileName}"],{css:${style},run(require,exports){${loadingOnDemand(own, chunks)}\n}})`;
    const imported = chunks.filter((chunk) => imports.includes(chunk.fileName));
    return Object.assign({ [fileName]: toAscii(script) }, ...imported.map(withImports));
  }
  return (view, ever) => {
    const entries = chunks.filter(({ isEntry, name }) => isEntry && name === view);
    return Object.assign({}, ...entries.flatMap((own) => (ever ? everNeeded(own, chunks) : own)).map(withImports));
  };
}

async function bundleEntry(checkout: string, plugin: PluginName, tab: Files, chip: Files): Promise<string> {
  const entry = join(checkout, "scripts/dev/build/entry.ts");
  const { chunks } = await bundle(
    checkout,
    { entry, formats: ["iife"], name: "standup" },
    {
      PLUGIN: JSON.stringify(plugin),
      TAB_PATH: JSON.stringify(TABS[plugin].path),
      CHUNKS: JSON.stringify({ tab: Object.keys(tab), chip: Object.keys(chip) }),
    },
  );
  return toAscii(chunks.map(({ code }) => code).join(""));
}

/** Writes each plugin's entry script, its tab and the chip to the folder that `outDir` names. */
export async function bundleTabs(checkout: string, outDir: (plugin: PluginName) => string): Promise<void> {
  const filesOf = await bundleChunks(checkout);
  const chip = filesOf("chip");
  let everyPage = Object.values(chip).join("").length;
  for (const plugin of PLUGINS) {
    const tab = filesOf(plugin);
    const entry = await bundleEntry(checkout, plugin, tab, chip);
    everyPage += entry.length;
    mkdirSync(outDir(plugin), { recursive: true });
    for (const [name, text] of Object.entries({ "index.js": entry, ...filesOf(plugin, true), ...chip }))
      writeFileSync(join(outDir(plugin), name), text);
  }
  if (everyPage > EVERY_PAGE_BYTES)
    throw new Error(`Every dashboard page would load ${everyPage} bytes of ours. The limit is ${EVERY_PAGE_BYTES}.`);
}
