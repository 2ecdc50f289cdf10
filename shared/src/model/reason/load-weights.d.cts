/** As `npm run train` wrote them. */
export function loadWeights(): import("./reader.ts").Weights;
