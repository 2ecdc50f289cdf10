import { join } from "node:path";
import { build, type InlineConfig } from "vite";

export function common(checkout: string): InlineConfig {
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
        // Large and seldom needed. A split program finds them in a file beside it, and does not even scan them before then.
        plugins: split
          ? [
              {
                name: "weights",
                resolveId: { order: "pre", handler: (id) => (id === "./weights.json" ? { id, external: true } : null) },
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
