import { useApi } from "@standup/shared/ui/api.ts";
import type { GoalRoutes } from "../server/routes.ts";

export const useGoalsApi = useApi<GoalRoutes>;
