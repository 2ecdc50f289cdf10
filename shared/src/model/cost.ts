/** Running totals of a chat, or what was added to them. */
export interface Usage {
  usd: number;
  /** The part of `usd` that Hermes worked out from a price list. */
  estimatedUsd: number;
  tokens: number;
  /** Tokens of models that Hermes has no price for. */
  unpricedTokens: number;
  /** Tokens that a subscription covers. */
  includedTokens: number;
}

export const NO_USAGE: Usage = { usd: 0, estimatedUsd: 0, tokens: 0, unpricedTokens: 0, includedTokens: 0 };
export const MEASURES = Object.keys(NO_USAGE) as (keyof Usage)[];

export const usageOf = (amount: (measure: keyof Usage) => number) =>
  Object.fromEntries(MEASURES.map((measure) => [measure, amount(measure)])) as unknown as Usage;

export const sumOf = (usages: Usage[]) => usageOf((measure) => usages.reduce((sum, each) => sum + each[measure], 0));
export const isUsed = (usage: Usage) => MEASURES.some((measure) => usage[measure] > 0);

/** A total that fell, as after a restore, adds nothing. Hermes relabels a whole total, so no part outgrows its whole. */
export function increase(before: Usage, after: Usage): Usage {
  const grown = usageOf((measure) => Math.max(0, after[measure] - before[measure]));
  return {
    ...grown,
    estimatedUsd: Math.min(grown.estimatedUsd, grown.usd),
    unpricedTokens: Math.min(grown.unpricedTokens, grown.tokens),
    includedTokens: Math.min(grown.includedTokens, grown.tokens),
  };
}

export interface Cost {
  /** What is known to have been spent. Null when there was use, or may have been, and none of it has a price. */
  usd: number | null;
  estimated: boolean;
  /** More may have been spent: a model has no price, a total cannot be dated, or a database cannot be read. */
  incomplete: boolean;
  tokens: number;
  /** Whether a subscription covered some of the use. */
  included: boolean;
}

const MICROS = 1e6;

export function costOf(usage: Usage, isPartlyUnseen: boolean): Cost {
  const usd = Math.round(usage.usd * MICROS) / MICROS;
  const incomplete = isPartlyUnseen || usage.unpricedTokens > 0;
  return {
    usd: incomplete && usd === 0 ? null : usd,
    estimated: usd > 0 && usage.estimatedUsd > 0,
    incomplete,
    tokens: Math.round(usage.tokens),
    included: usage.includedTokens > 0,
  };
}

export function totalCost(costs: Cost[]): Cost {
  const sum = (amount: (cost: Cost) => number | boolean | null) =>
    costs.reduce((total, cost) => total + Number(amount(cost)), 0);
  const usage = {
    usd: sum(({ usd }) => usd),
    estimatedUsd: sum(({ estimated }) => estimated),
    tokens: sum(({ tokens }) => tokens),
    unpricedTokens: 0,
    includedTokens: sum(({ included }) => included),
  };
  return costOf(usage, sum(({ incomplete }) => incomplete) > 0);
}

export const dollars = (usd: number) => (usd > 0 && usd < 0.005 ? "under $0.01" : `$${usd.toFixed(2)}`);

/** Such as "$1.20 est.", "at least $1.20" or "cost unknown". */
export function describeCost({ usd, estimated, incomplete, included }: Cost): string {
  if (usd === null) return included ? "subscription, other cost unknown" : "cost unknown";
  if (usd === 0 && included) return "on subscription";
  const amount = dollars(usd) + (estimated ? " est." : "");
  if (!incomplete) return amount;
  return usd < 0.005 ? `${amount}, some unknown` : `at least ${amount}`;
}
