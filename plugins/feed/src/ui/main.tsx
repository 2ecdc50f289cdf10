import { registerTab } from "@standup/shared/ui/tab.tsx";
import { FeedPage } from "./feed-page.tsx";
import "./feed.css";

registerTab("feed", FeedPage);
