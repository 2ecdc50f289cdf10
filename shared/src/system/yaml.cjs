// CommonJS, because only `require` loads on demand without waiting. Most tool calls read no YAML.
exports.parse = (...args) => require("yaml").parse(...args);
