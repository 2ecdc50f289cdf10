import type { PluginName } from "@standup/shared/model/plugin-names.ts";
import { type Loaders, registerPlugin } from "@standup/shared/ui/register.tsx";
import { askEarly } from "@standup/shared/ui/sdk.ts";
import React from "react";

// The script that the dashboard loads. Each plugin's folder holds all the chunks that it needs, so that it works alone.
// A file is named by its hash, so one that another plugin has brought is not fetched again. With import(), it would be.

declare const PLUGIN: PluginName;
declare const TAB_PATH: string;
/** What the tab's first screen asks for. */
declare const FIRST_ROUTES: string[];
declare const PARTS: Record<keyof Loaders, Parts>;

type Parts = [chunk: string, ...files: string[]];

/** As its file sets it. */
interface Chunk {
  css: string;
  run(require: (path: string) => unknown, exports: object): void;
  exports?: object;
}

const page = window as {
  __HERMES_STANDUP_CHUNKS__?: Record<string, Chunk>;
  __HERMES_STANDUP_FILES__?: Record<string, Promise<unknown>>;
};
page.__HERMES_STANDUP_CHUNKS__ ??= {};
page.__HERMES_STANDUP_FILES__ ??= {};
const { __HERMES_STANDUP_CHUNKS__: chunks, __HERMES_STANDUP_FILES__: arrivals } = page;
// It has the path prefix and the query that the dashboard chose.
const ownAddress = new URL((document.currentScript as HTMLScriptElement).src);

function fetchFile(name: string): Promise<unknown> {
  arrivals[name] ??= new Promise((onload, onerror) => {
    const src = new URL(name + ownAddress.search, ownAddress);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return arrivals[name];
}

function exportsOf(path: string): unknown {
  if (path === "react") return React;
  const chunk = chunks[path.replace("./", "")];
  if (!chunk) throw new Error(`${path} did not arrive.`);
  if (!chunk.exports) {
    chunk.exports = {};
    chunk.run(Object.assign(exportsOf, { load }), chunk.exports);
    if (chunk.css) document.head.append(Object.assign(document.createElement("style"), { textContent: chunk.css }));
  }
  return chunk.exports;
}

async function load<Module>([chunk, ...files]: Parts) {
  try {
    await Promise.all(files.map(fetchFile));
    return exportsOf(chunk) as Module;
  } catch (error) {
    // The next visit to the tab tries again.
    for (const name of files) delete arrivals[name];
    throw error;
  }
}

// Without waiting for the dashboard to draw the tab, which then reports a failure.
if (location.pathname.endsWith(TAB_PATH)) {
  load(PARTS.tab).catch(() => {});
  askEarly(FIRST_ROUTES);
}
registerPlugin(PLUGIN, { tab: () => load(PARTS.tab), chip: () => load(PARTS.chip) });
