import { addToList } from "@standup/program/install/config-edit.ts";
import { editConfig } from "@standup/program/install/config-file.ts";
import type { ScratchHome } from "@standup/test/records/scratch-home.ts";

export const EMPTY_ROUTE = "empty/ping";
export const EMPTY_TAB = "/empty";

const MANIFEST = { name: "empty", label: "Empty", tab: { path: EMPTY_TAB }, entry: "index.js", api: "plugin_api.py" };

// With `async`, FastAPI needs no thread, which makes this the harder baseline.
const API = `from fastapi import APIRouter

router = APIRouter()


@router.get("/ping")
async def ping():
    return {"ok": True}
`;

const TAB = `window.__HERMES_PLUGINS__.register("empty", () =>
  window.__HERMES_PLUGIN_SDK__.React.createElement("p", { "data-row": "" }, "Empty"));
`;

/** The baseline: the least that any plugin costs in the same dashboard. */
export function installEmptyPlugin(home: ScratchHome): void {
  home.write("plugins/empty/dashboard/manifest.json", JSON.stringify(MANIFEST));
  home.write("plugins/empty/dashboard/plugin_api.py", API);
  home.write("plugins/empty/dashboard/index.js", TAB);
  editConfig(home.root, (text) => addToList(text, "enabled", ["empty"]), false);
}
