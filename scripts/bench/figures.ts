export interface Figure {
  name: string;
  value: number;
  unit: "ms" | "KB" | "MB" | "% of a core";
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

export const median = (samples: number[]) => percentile(samples, 0.5);

export const timeAgainst = (name: string, samples: number[], baseline: number[], target?: number): Figure => ({
  name,
  unit: "ms",
  value: median(samples),
  baseline: median(baseline),
  target,
});

/** For each of time, CPU and memory, the figure that grew most from large to huge. */
export function growth(figures: FleetFigure[], dataGrowth: number): FleetFigure[] {
  const grown = figures.flatMap(({ fleet, name, value, unit }) => {
    const large = fleet === "huge" && figures.find((other) => other.fleet === "large" && other.name === name);
    return large && unit !== "KB" ? [{ name, value, unit, baseline: large.value }] : [];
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

function cells({ name, fleet, value, unit, p95, baseline, target }: FleetFigure): string[] {
  const amount = (number?: number) => (number === undefined ? "" : `${rounded(number)} ${unit}`.replace(" %", "%"));
  const ratio = baseline === undefined ? undefined : value / baseline;
  const measured = [name, fleet, amount(value), amount(p95), amount(baseline), ratio ? `${rounded(ratio)}×` : ""];
  if (target === undefined) return [...measured, "", ""];
  const limit = ratio ? `${target}×` : `${target} ${unit}`.replace(" %", "%");
  return [...measured, limit, (ratio ?? value) <= target ? "met" : "**missed**"];
}

/** A Markdown table, with each measure's fleets side by side. */
export function figureTable(figures: FleetFigure[]): string {
  const names = figures.map(({ name }) => name);
  const grouped = figures.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  const head = ["Measure", "Fleet", "Median", "p95", "Baseline", "Ratio", "Target", "Result"];
  return [head, head.map(() => "---"), ...grouped.map(cells)].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
