// CommonJS, because only `require` loads on demand without waiting. Most runs read no reason.
exports.loadWeights = () => require("./weights.json");
