export interface Figure {
  name: string;
  value: number;
  unit: "ms" | "KB" | "MB" | "% of a core" | "processes";
  samples?: number;
  p95?: number;
  /** What `value` is compared with, in the same unit. */
  baseline?: number;
  /** The most allowed: a ratio where there is a baseline, and otherwise in `unit`. */
  target?: number | undefined;
}

export type FleetFigure = Figure & { fleet: string };

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

export function medianTime(name: string, samples: number[]): Figure {
  return { name, unit: "ms", value: percentile(samples, 0.5), samples: samples.length };
}

export function timeAgainst(name: string, samples: number[], baseline: number[], target?: number): Figure {
  return { ...medianTime(name, samples), baseline: percentile(baseline, 0.5), target };
}

/** For each of time, CPU and memory, the figure that grew most from large to huge. */
export function growth(figures: FleetFigure[], dataGrowth: number): FleetFigure[] {
  const grown = figures.flatMap(({ fleet, name, value, unit }) => {
    const large = fleet === "huge" && figures.find((other) => other.fleet === "large" && other.name === name);
    return large && large.value > 0 && unit !== "KB" ? [{ name, value, unit, baseline: large.value }] : [];
  });
  return [...new Set(grown.map(({ unit }) => unit))].flatMap((unit) =>
    grown
      .filter((figure) => figure.unit === unit)
      .sort((a, b) => b.value / b.baseline - a.value / a.baseline)
      .slice(0, 1)
      .map((worst) => ({ ...worst, name: `Worst growth: ${worst.name}`, fleet: "huge ÷ large", target: dataGrowth })),
  );
}

const rounded = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);

function cells({ name, fleet, value, unit, samples = 1, p95, baseline, target }: FleetFigure): string[] {
  const withUnit = (number: string | number) => `${number}${unit.startsWith("%") ? "" : " "}${unit}`;
  const amount = (number?: number) => (number === undefined ? "" : withUnit(rounded(number)));
  const ratio = baseline === undefined ? undefined : value / baseline;
  const measured = [`${samples}`, amount(value), amount(p95), amount(baseline), ratio ? `${rounded(ratio)}×` : ""];
  if (target === undefined) return [name, fleet, ...measured, "", ""];
  const result = (ratio ?? value) <= target ? "met" : "**missed**";
  return [name, fleet, ...measured, ratio ? `${target}×` : withUnit(target), result];
}

/** A Markdown table, with each measure's fleets together. */
export function figureTable(figures: FleetFigure[]): string {
  const names = figures.map(({ name }) => name);
  const grouped = figures.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  const head = ["Measure", "Fleet", "Samples", "Median", "p95", "Baseline", "Ratio", "Target", "Result"];
  return [head, head.map(() => "---"), ...grouped.map(cells)].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
