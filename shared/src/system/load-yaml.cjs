// CommonJS, because only `require` loads on demand without waiting. Most tool calls read no YAML.
exports.loadYaml = () => require("js-yaml");
