import type { Rolldown } from "vite";

// The bundler turns import() into a require() of a chunk that the page has not fetched. These make it a real load.

type Chunk = Rolldown.OutputChunk;

const DEFERRED_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(["`]\.\/([^"`]+)["`]\)\)/g;

/** The chunk's name, and then the names of all that it leads to. */
function reachedFrom(name: string, chunks: Chunk[], leadsTo: (chunk: Chunk) => string[]): string[] {
  const names = new Set([name]);
  for (const reached of names)
    for (const next of chunks) {
      if (chunks.some((chunk) => chunk.fileName === reached && leadsTo(chunk).includes(next.fileName)))
        names.add(next.fileName);
    }
  return [...names];
}

/** The chunk's code, with each import() as a call of the `load` that entry.ts hands it. */
export function loadingOnDemand({ fileName, code, dynamicImports }: Chunk, chunks: Chunk[]): string {
  const left = new Set(dynamicImports);
  const loading = code.replace(DEFERRED_REQUIRE, (_, name: string) => {
    left.delete(name);
    return `require.load(${JSON.stringify(reachedFrom(name, chunks, ({ imports }) => imports))})`;
  });
  if (left.size > 0) throw new Error(`${fileName} imports ${[...left].join(", ")} in a form that cannot be loaded.`);
  return loading;
}

/** Every chunk that a view may come to load, at once or on demand. */
export function everNeeded({ fileName }: Chunk, chunks: Chunk[]): Chunk[] {
  const names = reachedFrom(fileName, chunks, ({ imports, dynamicImports }) => [...imports, ...dynamicImports]);
  return chunks.filter((chunk) => names.includes(chunk.fileName));
}
