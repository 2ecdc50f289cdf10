import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { memo } from "../system/memo.ts";
import { allOf, type ClosedGoals, type GoalKey } from "./goal-table.ts";

/** Closed goals as plain data, which takes a tenth of the memory and no time to load. */
export interface PackedGoals {
  summary: ClosedGoals["summary"];
  /** Compressed JSON: the keys, and then blocks of goals, one on each line. */
  blocks: Uint8Array;
  /** Where each block ends. */
  ends: number[];
}

// Small, because showing one goal opens its whole block.
const GOALS_IN_A_BLOCK = 50;
const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export function pack(closed: ClosedGoals): PackedGoals {
  const lines = allOf(closed).map((goal) => JSON.stringify(goal));
  const blocks = [brotliCompressSync(JSON.stringify(closed.keys()), FAST)];
  for (let start = 0; start < lines.length; start += GOALS_IN_A_BLOCK)
    blocks.push(brotliCompressSync(lines.slice(start, start + GOALS_IN_A_BLOCK).join("\n"), FAST));
  let end = 0;
  const ends = blocks.map(({ length }) => {
    end += length;
    return end;
  });
  return { summary: closed.summary, blocks: Buffer.concat(blocks), ends };
}

const lastOpened = memo<string[]>();

export function unpacked({ summary, blocks: view, ends }: PackedGoals): ClosedGoals {
  // A view would keep all that lies around it in memory.
  const blocks = new Uint8Array(view);
  const open = (block: number) => brotliDecompressSync(blocks.subarray(ends[block - 1] ?? 0, ends[block])).toString();
  return {
    summary,
    keys: () => JSON.parse(open(0)),
    goalAt(index) {
      const block = 1 + Math.floor(index / GOALS_IN_A_BLOCK);
      const lines = lastOpened([blocks, block], "", () => open(block).split("\n"));
      return JSON.parse(lines[index % GOALS_IN_A_BLOCK] as string);
    },
    indexOf(id) {
      const json = open(0);
      const keys: GoalKey[] = json.includes(JSON.stringify(id)) ? JSON.parse(json) : [];
      return keys.findIndex((key) => key[0] === id || key[1] === id);
    },
  };
}
