import { useApi } from "@standup/shared/ui/api.ts";
import type { FeedRoutes } from "../server/routes.ts";

export const useFeedApi = useApi<FeedRoutes>;
