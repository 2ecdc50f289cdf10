import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig } from "vite";

const TAB_BYTES = 100_000;

function common(checkout: string): InlineConfig {
  return { root: checkout, configFile: false, envDir: false, publicDir: false, logLevel: "warn", mode: "production" };
}

/** One program for Node. With `split`, what it imports lazily is parsed only when needed. */
export async function bundleProgram(checkout: string, outDir: string, name: string, { split }: { split: boolean }) {
  await build({
    ...common(checkout),
    ssr: { noExternal: true },
    build: {
      ssr: join(checkout, "scripts/program", `${name}.ts`),
      outDir,
      emptyOutDir: false,
      target: "node20.19",
      minify: true,
      rolldownOptions: {
        output: {
          format: "cjs",
          entryFileNames: `${name}.cjs`,
          chunkFileNames: `${name}-[name]-[hash].cjs`,
          codeSplitting: split,
        },
      },
    },
  });
}

/** One tab, as a script that runs on the host's React. */
export async function bundleTab(checkout: string, outDir: string, plugin: string) {
  await build({
    ...common(checkout),
    define: { "process.env.NODE_ENV": '"production"' },
    oxc: { jsx: { runtime: "automatic", development: false } },
    resolve: { alias: { "react/jsx-runtime": join(checkout, "scripts/dev/build/jsx-runtime.ts") } },
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: join(checkout, "plugins", plugin, "src/ui/main.tsx"),
        formats: ["iife"],
        name: "hermesStandup",
        fileName: () => "index.js",
        cssFileName: "style",
      },
      rolldownOptions: {
        external: ["react"],
        output: { globals: { react: "window.__HERMES_PLUGIN_SDK__.React" }, comments: false },
        // Libraries mark files "use client", which means nothing outside server rendering.
        onLog: (level, log, report) => log.code !== "MODULE_LEVEL_DIRECTIVE" && report(level, log),
      },
    },
  });
  // Hermes serves scripts with no charset.
  const file = join(outDir, "index.js");
  const script = readFileSync(file, "utf8").replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFileSync(file, script);
  if (script.length > TAB_BYTES) {
    throw new Error(`The ${plugin} tab is ${script.length} bytes. Every page loads it, so the limit is ${TAB_BYTES}.`);
  }
}
