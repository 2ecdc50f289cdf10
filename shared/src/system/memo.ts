import { isDeepStrictEqual } from "node:util";

/** The earlier value where the two are equal, so that what was cached for it stays valid. */
export const keptIfEqual = <T>(earlier: T | undefined, fresh: T): T =>
  isDeepStrictEqual(earlier, fresh) ? (earlier as T) : fresh;

export const sameItems = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** Keeps results by key for as long as the inputs stay identical. */
export function memo<T>(capacity = 1): (inputs: readonly unknown[], key: string, compute: () => T) => T {
  const results = new Map<string, T>();
  let current: readonly unknown[] = [];
  return (inputs, key, compute) => {
    if (!sameItems(inputs, current)) results.clear();
    current = inputs;
    if (results.has(key)) return results.get(key) as T;
    const result = compute();
    if (results.size >= capacity) results.delete(results.keys().next().value ?? "");
    results.set(key, result);
    return result;
  };
}

/** Computes once for each object, and forgets with it. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as T;
  };
}

/** Keeps one result for as long as its inputs stay identical and its own time has not come. */
export function untilChanged<T extends { validUntil: number }>() {
  let last: { inputs: readonly unknown[]; result: T } | undefined;
  return (inputs: readonly unknown[], now: number, compute: () => T): T => {
    if (!last || now >= last.result.validUntil || !sameItems(inputs, last.inputs)) last = { inputs, result: compute() };
    return last.result;
  };
}
