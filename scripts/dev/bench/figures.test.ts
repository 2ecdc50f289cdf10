import { expect, test } from "vitest";
import { type FleetFigure, figureTable, growth, timeAgainst } from "./figures.ts";

const rowsOf = (figures: FleetFigure[]) => figureTable(figures).split("\n").slice(2);

test("a target limits the ratio where there is a baseline, and otherwise the figure itself", () => {
  expect(
    rowsOf([
      { ...timeAgainst("Route", [100, 4, 3], [2, 1, 9], 2), fleet: "small" },
      { name: "Memory", fleet: "small", unit: "MB", value: 121, target: 120 },
      { ...timeAgainst("Route", [1], [0.25], 2), fleet: "large" },
    ]),
  ).toEqual([
    "| Route | small | 3 | 4.00 ms |  | 2.00 ms | 2.00× | 2× | met |",
    "| Route | large | 1 | 1.00 ms |  | 0.25 ms | 4.00× | 2× | **missed** |",
    "| Memory | small | 1 | 121 MB |  |  |  | 120 MB | **missed** |",
  ]);
});

test("growth names the figure that grew most, not the largest", () => {
  const time = (name: string, fleet: string, value: number): FleetFigure => ({ name, fleet, value, unit: "ms" });
  const large = [time("Start", "large", 1000), time("Search", "large", 2)];
  const huge = [time("Start", "huge", 3000), time("Search", "huge", 30)];
  expect(growth([...large, ...huge], 10)).toMatchObject([
    { name: "Worst growth: Search", value: 30, baseline: 2, target: 10 },
  ]);
  expect(growth(huge, 10)).toEqual([]);
});
