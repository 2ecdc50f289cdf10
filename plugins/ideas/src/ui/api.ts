import { useApi } from "@standup/shared/ui/api.ts";
import type { IdeaRoutes } from "../server/routes.ts";

export const useIdeasApi = useApi<IdeaRoutes>;
