import type { Context, Env, MiddlewareHandler, TypedResponse } from "hono";
import * as z from "zod";
import { StandupError } from "../model/errors.ts";
import { parseInput } from "../model/fields.ts";
import { memo } from "../system/memo.ts";

export const pageNumber = z.coerce.number().int().min(0);
export const searchText = z.string().trim().max(200, "is longer than 200 characters").default("");

type Validated<Target extends string, In, Out> = MiddlewareHandler<
  Env,
  string,
  { in: Record<Target, In>; out: Record<Target, Out> }
>;

export const query =
  <Schema extends z.ZodObject>(
    schema: Schema,
  ): Validated<"query", { [Name in keyof z.input<Schema>]?: string }, z.output<Schema>> =>
  (c, next) => {
    c.req.addValidatedData("query", parseInput(schema, c.req.query()));
    return next();
  };

export const body =
  <Schema extends z.ZodType<object, object>>(schema: Schema): Validated<"json", z.input<Schema>, z.output<Schema>> =>
  async (c, next) => {
    const json = await c.req.json().catch(() => {
      throw new StandupError("invalid", "The request body is not JSON.");
    });
    c.req.addValidatedData("json", parseInput(schema, json));
    await next();
  };

const CACHED_PAGES = 16;

/** Keeps each address's reply, already serialised, for as long as its inputs stay identical. */
export function cachedJson() {
  const replies = memo<string>(CACHED_PAGES);
  return <Reply>(c: Context, inputs: readonly unknown[], build: () => Reply) => {
    const json = replies(inputs, c.req.url, () => JSON.stringify(build()));
    return new Response(json, { headers: { "content-type": "application/json" } }) as Response &
      TypedResponse<Reply, 200, "json">;
  };
}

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
