import type { Context } from "hono";
import * as z from "zod";
import { StandupError } from "../model/errors.ts";
import { parseInput } from "../model/fields.ts";

export const pageNumber = z.coerce.number().int().min(0);
export const searchText = z.string().trim().max(200, "is longer than 200 characters").default("");

export const queryOf = <Schema extends z.ZodType>(c: Context, schema: Schema) => parseInput(schema, c.req.query());

export async function bodyOf<Schema extends z.ZodType>(c: Context, schema: Schema): Promise<z.output<Schema>> {
  const body = await c.req.json().catch(() => {
    throw new StandupError("invalid", "The request body is not JSON.");
  });
  return parseInput(schema, body);
}

/** Sends JSON that is already serialised, so a cached page costs nothing to build. */
export const sendJson = (json: string) => new Response(json, { headers: { "content-type": "application/json" } });

/** Takes items until their JSON would pass `bytes`, and at least one. */
export function withinBytes<Item, Shown>(items: Iterable<Item>, bytes: number, show: (item: Item) => Shown): Shown[] {
  const taken: Shown[] = [];
  let left = bytes;
  for (const item of items) {
    const shown = show(item);
    left -= Buffer.byteLength(JSON.stringify(shown));
    if (left < 0 && taken.length > 0) break;
    taken.push(shown);
  }
  return taken;
}

/** The first `count` of each list, one from each in turn, so that a long list cannot crowd out the others. */
export const inTurn = <Item>(lists: Item[][], count: number): Item[] =>
  Array.from({ length: count }, (_, rank) => lists.flatMap((list) => list.slice(rank, rank + 1))).flat();
