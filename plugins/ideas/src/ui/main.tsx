import { registerTab } from "@standup/shared/ui/tab.tsx";
import { IdeasPage } from "./ideas-page.tsx";
import "./ideas.css";

registerTab("ideas", IdeasPage);
