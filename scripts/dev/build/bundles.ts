import { join } from "node:path";
import { build, type InlineConfig } from "vite";

export function common(checkout: string): InlineConfig {
  return { root: checkout, configFile: false, envDir: false, publicDir: false, logLevel: "warn", mode: "production" };
}

/** Large and seldom needed. A split program finds each in a file beside it, and does not even scan it before then. */
const APART: Record<string, string> = { yaml: "./yaml.cjs", "./weights.json": "./weights.json" };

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
        plugins: split
          ? [
              {
                name: "apart",
                resolveId: { order: "pre", handler: (id) => APART[id] && { id: APART[id], external: true } },
              },
            ]
          : [],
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
