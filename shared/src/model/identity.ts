import * as z from "zod";

const names = z.array(z.string());

/** One profile through its life. Hermes itself knows a profile only by its folder's name. */
export const identitySchema = z.object({
  key: z.string(),
  /** Random, and kept in the profile's folder too, so it travels with a rename, a backup and a copy. */
  token: z.string(),
  /** Whether the folder was seen to hold the token, so that a folder without it is another profile. */
  marked: z.boolean(),
  name: z.string(),
  formerNames: names,
  /** Its names that another profile took, and when. */
  lostNames: z.array(z.object({ name: z.string(), at: z.number() })),
  /** Excluded names that it may have had. */
  suspectedNames: names,
  /** The entries of `teamAccess` that mean this profile. */
  accessNames: names,
  gone: z.boolean(),
  inode: z.string(),
  /** When its folder was made, or 0 where the file system does not say. */
  bornAt: z.number(),
});
export type Identity = z.infer<typeof identitySchema>;

export const ledgerSchema = z.object({
  /** Stands for the folder that holds the ledger. When that is another, every folder is, as after a restore. */
  place: z.string(),
  /** `agents.exclude` as last seen. */
  exclude: names,
  identities: z.array(identitySchema),
});
export type Ledger = z.infer<typeof ledgerSchema>;

/** A profile's folder as it is now. */
export interface Sighting extends Pick<Identity, "name" | "inode" | "bornAt"> {
  marker: Identity | "missing" | "unreadable";
  /** The renames that Hermes noted, which only later releases do. */
  notedNames(): string[];
}

/** The settings that name profiles. */
export interface ProfileLists {
  include: string[];
  exclude: string[];
  teamAccess: string[];
}

export interface Look {
  place: string;
  sightings: Sighting[];
  lists: ProfileLists;
  now: number;
  newToken(): string;
}

const tokenOf = ({ marker }: Sighting) => (typeof marker === "string" ? null : marker.token);
/** A freed inode is soon used again, so it does not tell by itself. */
const isSameFolder = (seen: Sighting, was: Identity) =>
  seen.bornAt > 0 && seen.bornAt === was.bornAt && seen.inode === was.inode;
export const namesOf = ({ name, formerNames }: Identity) => [name, ...formerNames];

/** Whoever has this name, or else had it last. */
export const bearerOf = (identities: readonly Identity[], name: string | null) =>
  identities.find((identity) => identity.name === name) ??
  identities.findLast(({ formerNames }) => name !== null && formerNames.includes(name));

/** Whoever had this name at that time. */
export function bearerAt(identities: readonly Identity[], name: string, time: number): Identity | undefined {
  const losses = identities.flatMap((identity) =>
    identity.lostNames.filter((lost) => lost.name === name && lost.at > time).map(({ at }) => ({ at, identity })),
  );
  return losses.sort((a, b) => a.at - b.at)[0]?.identity ?? bearerOf(identities, name);
}

function firstFree(first: string, separator: string, taken: string[]): string {
  let name = first;
  for (let count = 2; taken.includes(name); count++) name = `${first}${separator}${count}`;
  return name;
}

/** What a deleted profile is called once another has its name. */
export const retiredName = (name: string, taken: string[]) => firstFree(`${name.slice(0, 50)}-deleted`, "-", taken);

/** Stands in for a lost ledger. Of several copies of a marker, the one in the profile that it names counts. */
function fromMarkers(sightings: Sighting[]): Identity[] {
  const markers = sightings.flatMap(({ name, marker }) => (typeof marker === "string" ? [] : [{ name, marker }]));
  markers.sort((a, b) => Number(a.name === a.marker.name) - Number(b.name === b.marker.name));
  return [...new Map(markers.map(({ marker }) => [marker.key, marker])).values()];
}

/** Pairs folders with known profiles, by the surest sign first. */
function recognise(known: Identity[], sightings: Sighting[], isRestored: boolean): Map<Sighting, Identity> {
  const signs: ((seen: Sighting, was: Identity) => boolean)[] = [
    (seen, was) => seen.name === "default" && was.key === "default",
    isSameFolder,
    (seen, was) => tokenOf(seen) === was.token && !isRestored && seen.inode === was.inode,
    (seen, was) => tokenOf(seen) === was.token && seen.name === was.name,
    (seen, was) => tokenOf(seen) === was.token && isRestored,
    (seen, was) => seen.name === was.name && !was.gone && (!was.marked || seen.marker === "unreadable"),
  ];
  const pairs = new Map<Sighting, Identity>();
  const free = new Set(known);
  for (const sign of signs) {
    for (const seen of sightings.filter((seen) => !pairs.has(seen))) {
      const was = [...free].find((was) => sign(seen, was));
      if (was && free.delete(was)) pairs.set(seen, was);
    }
  }
  return pairs;
}

/** An entry of `teamAccess` stays with the profile that it first meant, even a deleted one, while it is listed. */
function grantAccess(identities: Identity[], known: Identity[], teamAccess: string[]): void {
  for (const identity of identities) identity.accessNames = identity.accessNames.filter((n) => teamAccess.includes(n));
  const present = (list: Identity[]) => list.filter(({ gone }) => !gone);
  for (const name of teamAccess) {
    if (identities.some(({ accessNames }) => accessNames.includes(name))) continue;
    // The entry may be older than a change of profiles that is only seen now.
    const meant = present(known).find((was) => was.name === name) ?? bearerOf(present(identities), name);
    identities.find(({ key }) => key === meant?.key)?.accessNames.push(name);
  }
}

/** The ledger after a look at the profiles, however many renames, copies and deletions lie between. */
export function reconcile(ledger: Ledger | null, { place, sightings, lists, now, newToken }: Look): Ledger {
  const known = ledger?.identities ?? fromMarkers(sightings);
  const pairs = recognise(known, sightings, ledger?.place !== place);
  const present = sightings.map(({ name }) => name);
  const knownNames = known.flatMap(namesOf);
  // Newly excluded, yet never seen: a profile may have had such a name and lost it between two looks.
  const unseen = lists.exclude.filter((name) => ledger && !ledger.exclude.includes(name) && !knownNames.includes(name));
  const identities = new Map(known.map((was) => [was.key, { ...was, gone: true }]));

  for (const seen of sightings) {
    const { name, inode, bornAt, marker } = seen;
    const was = pairs.get(seen);
    const identity: Identity = was ?? {
      key: firstFree(name, "~", [...identities.keys()]),
      token: newToken(),
      ...{ name, inode, bornAt, marked: false, gone: false },
      ...{ formerNames: [], lostNames: [], suspectedNames: [], accessNames: [] },
    };
    // A copy whose original's folder is gone may be that original, moved.
    const copied =
      was || typeof marker === "string" ? undefined : (known.find(({ token }) => token === marker.token) ?? marker);
    const hints = was?.name === name ? [] : [...unseen, ...seen.notedNames()];
    const isOriginalInPlace = sightings.some((other) => copied && isSameFolder(other, copied));
    const suspected = [
      ...identity.suspectedNames,
      ...hints.filter((hint) => !present.includes(hint)),
      ...(copied && !isOriginalInPlace ? [...namesOf(copied), ...copied.suspectedNames] : []),
    ];
    identities.set(identity.key, {
      ...identity,
      ...{ name, inode, bornAt, gone: false },
      marked: marker === "unreadable" ? identity.marked : tokenOf(seen) === identity.token,
      formerNames: namesOf(identity).filter((former) => former !== name),
      suspectedNames: lists.exclude.filter((n) => suspected.includes(n) && !namesOf(identity).includes(n)),
    });
  }

  for (const seen of sightings) {
    const earlier = identities.get(bearerOf(known, seen.name)?.key ?? "");
    if (!earlier || earlier.key === pairs.get(seen)?.key) continue;
    // A rename leaves no time behind, so it counts from this look.
    const at = (!pairs.has(seen) && seen.bornAt) || now;
    earlier.lostNames = [...earlier.lostNames, { name: seen.name, at }];
  }

  const all = [...identities.values()];
  for (const identity of all) {
    if (identity.gone && present.includes(identity.name)) {
      identity.formerNames = namesOf(identity);
      identity.name = retiredName(identity.name, all.flatMap(namesOf));
    }
    // A name that another profile took means only that one, unless the settings listed it for both.
    const isListed = (name: string) => lists.exclude.includes(name) || lists.include.includes(name);
    identity.formerNames = identity.formerNames.filter((name) => !present.includes(name) || isListed(name));
  }
  grantAccess(all, known, lists.teamAccess);
  return { place, exclude: lists.exclude, identities: all };
}
