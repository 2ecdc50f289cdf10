// The host's globals must exist before the plugins register themselves.
import "./host.ts";
import "@standup/feed/ui/main.tsx";
import "@standup/goals-page/ui/main.tsx";
import "@standup/ideas/ui/main.tsx";
import { createRoot } from "react-dom/client";
import { Shell } from "./shell.tsx";

if (location.pathname === "/") history.replaceState(null, "", "/goals");
createRoot(document.getElementById("root") as HTMLElement).render(<Shell />);
