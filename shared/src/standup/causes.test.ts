import fc from "fast-check";
import { expect, test } from "vitest";
import { byCause } from "./causes.ts";
import type { Finding, Service } from "./source.ts";

const finding = (id: string, fields: Partial<Finding> = {}): Finding => ({
  id,
  agent: "ops",
  code: id,
  list: "attention",
  at: 1,
  occurrence: id,
  describe: () => ({ source: "kanban", title: id, label: id, evidence: "Down.", nextStep: "", links: {}, actions: {} }),
  ...fields,
});

const queued = finding("queued", { stoppedBy: ["dispatch"], latent: true });
const overdue = finding("overdue", { stoppedBy: ["dispatch"] });

test("work that waits for what is down is told as part of it", () => {
  const [only, ...others] = byCause([queued, overdue, finding("paused", { stops: ["dispatch"] })]);
  expect([only?.describe().evidence, others]).toEqual([
    "Down.\nIt holds up 2 pieces of work: queued (ops), overdue (ops).",
    [],
  ]);
});

test("a gateway that was never set up matters only once work is overdue", () => {
  const none = finding("none", { stops: ["dispatch"], latent: true });
  expect(byCause([none, queued])).toEqual([]);
  expect(byCause([none, queued, overdue])).toMatchObject([{ id: "none" }]);
});

test("every trouble is told exactly once, by itself or with its cause", () => {
  const services = fc.subarray<Service>(["dispatch", "jobs:ops", "model:ops"]);
  const fields = fc.record({ stops: services, stoppedBy: services, latent: fc.boolean() });
  fc.assert(
    fc.property(fc.array(fields), (all) => {
      const findings = all.map((some, index) => finding(String(index), some));
      const told = byCause(findings).flatMap((item) => [item, ...(item.held ?? [])].map(({ id }) => id));
      for (const { id, latent } of findings) if (!latent) expect(told.filter((each) => each === id)).toHaveLength(1);
    }),
    { seed: 12 },
  );
});
