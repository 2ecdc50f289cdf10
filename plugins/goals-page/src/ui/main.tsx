import type { Host } from "@standup/shared/ui/host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { GoalsPage } from "./goals-page.tsx";
import "./goals.css";

export const PluginTab = ({ host }: { host: Host }) => (
  <Tab plugin="goals-page" host={host}>
    <GoalsPage />
  </Tab>
);
