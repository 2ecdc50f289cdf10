// The entry of yaml.cjs, which the command and the tools load only when they read a YAML file.
// biome-ignore lint/performance/noBarrelFile: it is a bundle of its own
export * from "yaml";
