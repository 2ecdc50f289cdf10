import fc from "fast-check";
import { expect, test } from "vitest";
import { type Identity, type Ledger, reconcile, type Sighting } from "./identity.ts";
import { isLeftOut } from "./profile-lists.ts";

const LISTS = { include: [], exclude: ["a"], teamAccess: ["b"] };

/** Profiles as Hermes treats them. `who` is the truth that the ledger has to work out. */
class World {
  folders = new Map<string, Pick<Sighting, "inode" | "bornAt" | "marker"> & { who: number }>();
  ledger: Ledger | null = null;
  place = "first";
  #count = 0;

  /** Like ext4, it hands out a freed inode again at once. */
  #fresh() {
    let inode = 1;
    while ([...this.folders.values()].some((folder) => folder.inode === `${inode}`)) inode++;
    return { inode: `${inode}`, bornAt: ++this.#count };
  }

  apply(step: string, name: string, other: string): void {
    const [folder, source] = [this.folders.get(name), this.folders.get(other)];
    if (step === "delete") this.folders.delete(name);
    if (folder) return;
    if (step === "create") this.folders.set(name, { ...this.#fresh(), marker: "missing", who: this.#count });
    if (step === "clone" && source) this.folders.set(name, { ...source, ...this.#fresh(), who: this.#count });
    if (step === "rename" && source && this.folders.delete(other)) this.folders.set(name, source);
  }

  restore(): void {
    this.place = `${++this.#count}`;
    for (const folder of this.folders.values()) Object.assign(folder, this.#fresh());
  }

  look(): Map<number, Identity> {
    const found = new Map<number, Identity>();
    for (const _round of [1, 2]) {
      const sightings = [...this.folders].map(([name, folder]) => ({ name, ...folder, notedNames: () => [] }));
      const newToken = () => `${++this.#count}`;
      this.ledger = reconcile(this.ledger, { place: this.place, sightings, lists: LISTS, now: 1, newToken });
      for (const [name, folder] of this.folders) {
        folder.marker = this.ledger.identities.find((identity) => identity.name === name) as Identity;
        found.set(folder.who, folder.marker);
      }
    }
    return found;
  }
}

const name = fc.constantFrom("a", "b", "c", "d");
const step = fc.tuple(fc.constantFrom("create", "clone", "rename", "delete"), name, name);

function started() {
  const world = new World();
  for (const name of ["a", "b"]) world.apply("create", name, name);
  const first = world.look();
  const [excluded, trusted] = [...first.keys()];
  return { world, first, excluded, trusted };
}

test("a profile keeps its key and its access for life, and no other ever gets them", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(step, fc.constant("restore" as const)), { maxLength: 25 }), (steps) => {
      const { world, first, trusted } = started();
      const keys = new Map([...first].map(([who, { key }]) => [who, key]));
      expect([...keys.values()]).toEqual(["a", "b"]);
      for (const next of steps) {
        next === "restore" ? world.restore() : world.apply(...next);
        for (const [who, { key, accessNames }] of world.look()) {
          expect(key).toBe(keys.get(who) ?? key);
          expect(accessNames).toEqual(who === trusted ? ["b"] : []);
          keys.set(who, key);
        }
        expect(new Set(keys.values()).size).toBe(keys.size);
        const names = world.ledger?.identities.map(({ name }) => name) ?? [];
        expect(new Set(names).size).toBe(names.length);
      }
    }),
    { seed: 11, numRuns: 300 },
  );
});

test("an excluded profile stays excluded, whatever happens between two looks", () => {
  const stretch = fc.tuple(fc.array(step, { maxLength: 8 }), fc.boolean());
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 4 }), (stretches) => {
      const { world, excluded } = started();
      for (const [steps, isRestored] of stretches) {
        for (const next of steps) world.apply(...next);
        if (isRestored) world.restore();
        const identity = world.look().get(excluded as number);
        if (identity) expect(isLeftOut(identity, LISTS)).toBe(true);
      }
    }),
    { seed: 11, numRuns: 2000 },
  );
});

test("a copy whose original was deleted unseen is another profile, but is excluded like it", () => {
  const { world } = started();
  world.apply("clone", "c", "a");
  world.apply("delete", "a", "a");
  const copy = [...world.look().values()].find(({ name }) => name === "c") as Identity;
  expect([copy.key, isLeftOut(copy, LISTS)]).toEqual(["c", true]);
});
