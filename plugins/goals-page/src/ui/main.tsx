import { dashboardHost } from "@standup/shared/ui/dashboard-host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { GoalsPage } from "./goals-page.tsx";
import "./goals.css";

export const View = () => (
  <Tab plugin="goals-page" host={dashboardHost}>
    <GoalsPage />
  </Tab>
);
