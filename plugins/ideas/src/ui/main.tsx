import { dashboardHost } from "@standup/shared/ui/dashboard-host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { IdeasPage } from "./ideas-page.tsx";
import "./ideas.css";

export const View = () => (
  <Tab plugin="ideas" host={dashboardHost}>
    <IdeasPage />
  </Tab>
);
