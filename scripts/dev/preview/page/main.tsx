// The host's globals must exist before the plugins register themselves.
import "./host.ts";
import { registerPlugin } from "@standup/shared/ui/register.tsx";
import { createRoot } from "react-dom/client";
import { Shell } from "./shell.tsx";

const chip = () => import("@standup/shared/ui/chip.tsx");
registerPlugin("feed", { chip, tab: () => import("@standup/feed/ui/main.tsx") });
registerPlugin("goals-page", { chip, tab: () => import("@standup/goals-page/ui/main.tsx") });
registerPlugin("ideas", { chip, tab: () => import("@standup/ideas/ui/main.tsx") });

if (location.pathname === "/") history.replaceState(null, "", "/goals");
createRoot(document.getElementById("root") as HTMLElement).render(<Shell />);
