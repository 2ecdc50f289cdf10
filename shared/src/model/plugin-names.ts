export const PLUGINS = ["goals-page", "feed", "ideas"] as const;
export type PluginName = (typeof PLUGINS)[number];
