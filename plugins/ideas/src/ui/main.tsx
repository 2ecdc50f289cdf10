import type { Host } from "@standup/shared/ui/host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { IdeasPage } from "./ideas-page.tsx";
import "./ideas.css";

export const PluginTab = ({ host }: { host: Host }) => (
  <Tab plugin="ideas" host={host}>
    <IdeasPage />
  </Tab>
);
