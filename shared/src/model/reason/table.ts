/**
 * A hash table from 30-bit hashes to 16-bit values, stored as base64 and searched as it lies, so that opening one
 * builds nothing. A slot is two bytes of the hash, which are zero when it is free, and two of the value.
 */
export type Table = (hash: number) => number | undefined;

const SLOT = 4;

const tagOf = (hash: number) => (hash >>> 15) + 1;

export function packTable(entries: Map<number, number>): string {
  const slots = Math.ceil(entries.size * 1.5);
  const view = new DataView(new ArrayBuffer(slots * SLOT));
  for (const [hash, value] of entries) {
    let slot = hash % slots;
    while (view.getUint16(slot * SLOT) !== 0) slot = (slot + 1) % slots;
    view.setUint16(slot * SLOT, tagOf(hash));
    view.setUint16(slot * SLOT + 2, value);
  }
  return btoa(Array.from(new Uint8Array(view.buffer), (byte) => String.fromCharCode(byte)).join(""));
}

export function openTable(packed: string): Table {
  const bytes = atob(packed);
  const slots = bytes.length / SLOT;
  return (hash) => {
    const wanted = tagOf(hash);
    for (let at = (hash % slots) * SLOT; ; at = (at + SLOT) % bytes.length) {
      const tag = (bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1);
      if (tag === wanted) return (bytes.charCodeAt(at + 2) << 8) | bytes.charCodeAt(at + 3);
      if (tag === 0) return undefined;
    }
  };
}
