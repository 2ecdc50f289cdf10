/**
 * A hash table from 30-bit hashes to 16-bit values other than zero, stored as base64 and searched as it lies, so that
 * opening one builds nothing. A slot is two bytes of the hash, which are zero when it is free, and two of the value.
 */
export type Table = string & { readonly isOpen: true };

const SLOT = 4;

export function packTable(entries: Map<number, number>): string {
  const slots = Math.ceil(entries.size * 1.6);
  const view = new DataView(new ArrayBuffer(slots * SLOT));
  for (const [hash, value] of entries) {
    let slot = hash % slots;
    while (view.getUint16(slot * SLOT) !== 0) slot = (slot + 1) % slots;
    view.setUint16(slot * SLOT, (hash >>> 15) + 1);
    view.setUint16(slot * SLOT + 2, value);
  }
  return btoa(Array.from(new Uint8Array(view.buffer), (byte) => String.fromCharCode(byte)).join(""));
}

export const openTable = (packed: string) => atob(packed) as Table;

/** Zero when the hash is absent. */
export function lookUp(table: Table, hash: number): number {
  const size = table.length;
  for (let at = (hash % (size / SLOT)) * SLOT; ; at = (at + SLOT) % size) {
    const tag = (table.charCodeAt(at) << 8) | table.charCodeAt(at + 1);
    if (tag === 0) return 0;
    if (tag - 1 === hash >>> 15) return (table.charCodeAt(at + 2) << 8) | table.charCodeAt(at + 3);
  }
}
