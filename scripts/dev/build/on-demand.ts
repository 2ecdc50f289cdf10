import type { Rolldown } from "vite";

// The bundler turns import() into a require() of a chunk that the page has not fetched. These make it a real load.

export type Chunk = Rolldown.OutputChunk;

const DEFERRED_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(["`]\.\/([^"`]+)["`]\)\)/g;

/** The chunk, and then all that it leads to. */
function reachedFrom(start: Chunk, chunks: Chunk[], leadsTo: (chunk: Chunk) => string[]): Chunk[] {
  const reached = new Set([start]);
  for (const chunk of reached) for (const next of chunks) if (leadsTo(chunk).includes(next.fileName)) reached.add(next);
  return [...reached];
}

export const neededAtOnce = (chunk: Chunk, chunks: Chunk[]) => reachedFrom(chunk, chunks, ({ imports }) => imports);

/** At once or on demand. */
export const everNeeded = (chunk: Chunk, chunks: Chunk[]) =>
  reachedFrom(chunk, chunks, ({ imports, dynamicImports }) => [...imports, ...dynamicImports]);

/** The chunk's code, with each import() as a call of the `load` that entry.ts hands it. */
export function loadingOnDemand(
  { fileName, code, dynamicImports }: Chunk,
  chunks: Chunk[],
  partsOf: (chunk: Chunk) => string[],
): string {
  const left = new Set(dynamicImports);
  const loading = code.replace(DEFERRED_REQUIRE, (_, name: string) => {
    left.delete(name);
    return `require.load(${JSON.stringify(partsOf(chunks.find((chunk) => chunk.fileName === name) as Chunk))})`;
  });
  if (left.size > 0) throw new Error(`${fileName} imports ${[...left].join(", ")} in a form that cannot be loaded.`);
  return loading;
}
