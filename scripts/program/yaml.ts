// The entry of yaml.cjs, which the command and the tools load only when they read a YAML file.
module.exports = require("yaml");
