import { dashboardHost } from "@standup/shared/ui/dashboard-host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { FeedPage } from "./feed-page.tsx";
import "./feed.css";

export const View = () => (
  <Tab plugin="feed" host={dashboardHost}>
    <FeedPage />
  </Tab>
);
