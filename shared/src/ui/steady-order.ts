import { useState } from "react";

/** Keeps each item in the place where it was first seen and adds new ones last, so that none moves under a click. */
export function useSteadyOrder<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const [places] = useState(() => new Map<string, number>());
  for (const key of items.map(keyOf)) if (!places.has(key)) places.set(key, places.size);
  const placeOf = (item: Item) => places.get(keyOf(item)) ?? 0;
  return [...items].sort((one, other) => placeOf(one) - placeOf(other));
}
