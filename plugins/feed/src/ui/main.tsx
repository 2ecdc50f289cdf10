import type { Host } from "@standup/shared/ui/host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { FeedPage } from "./feed-page.tsx";
import "./feed.css";

export const PluginTab = ({ host }: { host: Host }) => (
  <Tab plugin="feed" host={host}>
    <FeedPage />
  </Tab>
);
