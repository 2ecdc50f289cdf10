// The host's globals must exist before the plugins register themselves.
import "./host.ts";
import { registerPlugin } from "@standup/shared/ui/register.tsx";
import { createRoot } from "react-dom/client";
import { Shell } from "./shell.tsx";

registerPlugin("feed", () => import("@standup/feed/ui/main.tsx"));
registerPlugin("goals-page", () => import("@standup/goals-page/ui/main.tsx"));
registerPlugin("ideas", () => import("@standup/ideas/ui/main.tsx"));

if (location.pathname === "/") history.replaceState(null, "", "/goals");
createRoot(document.getElementById("root") as HTMLElement).render(<Shell />);
