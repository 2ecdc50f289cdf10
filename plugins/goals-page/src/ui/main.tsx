import { registerTab } from "@standup/shared/ui/tab.tsx";
import { GoalsPage } from "./goals-page.tsx";
import "./goals.css";

registerTab("goals-page", GoalsPage);
