import type { PluginName } from "@standup/shared/model/plugin-names.ts";
import { type Loaders, registerPlugin } from "@standup/shared/ui/register.tsx";
import React from "react";

// The script that the dashboard loads. Each plugin's folder holds all the chunks that it needs, so that it works alone.
// A chunk's name holds its hash, so one that another plugin has brought is not fetched again. With import(), it would be.

declare const PLUGIN: PluginName;
declare const TAB_PATH: string;
/** Each view's own chunk, and then those that it imports. */
declare const CHUNKS: Record<keyof Loaders, [string, ...string[]]>;

interface Chunk {
  arrival: Promise<unknown>;
  /** These two are set by the chunk's file. */
  css?: string;
  run?(require: (path: string) => unknown, exports: object): void;
  exports?: object;
}

const page = window as { __HERMES_STANDUP_CHUNKS__?: Record<string, Chunk> };
page.__HERMES_STANDUP_CHUNKS__ ??= {};
const chunks = page.__HERMES_STANDUP_CHUNKS__;
// It has the path prefix and the query that the dashboard chose.
const ownAddress = new URL((document.currentScript as HTMLScriptElement).src);

function fetchChunk(name: string): Promise<unknown> {
  chunks[name] ??= {
    arrival: new Promise((onload, onerror) => {
      const src = new URL(name + ownAddress.search, ownAddress);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    }),
  };
  return chunks[name].arrival;
}

function exportsOf(path: string): unknown {
  if (path === "react") return React;
  const chunk = chunks[path.replace("./", "")];
  if (!chunk?.run) throw new Error(`${path} did not arrive.`);
  if (!chunk.exports) {
    chunk.exports = {};
    chunk.run(Object.assign(exportsOf, { load }), chunk.exports);
    if (chunk.css) document.head.append(Object.assign(document.createElement("style"), { textContent: chunk.css }));
  }
  return chunk.exports;
}

async function load<Module>(names: [string, ...string[]]) {
  try {
    await Promise.all(names.map(fetchChunk));
    return exportsOf(names[0]) as Module;
  } catch (error) {
    // The next visit to the tab tries again.
    for (const name of names) if (!chunks[name]?.run) delete chunks[name];
    throw error;
  }
}

// Without waiting for the dashboard to draw the tab, which then reports a failure.
if (location.pathname.endsWith(TAB_PATH)) load(CHUNKS.tab).catch(() => {});
registerPlugin(PLUGIN, { tab: () => load(CHUNKS.tab), chip: () => load(CHUNKS.chip) });
