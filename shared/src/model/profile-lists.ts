import { type Identity, namesOf, type ProfileLists } from "./identity.ts";

const isNamedIn = (list: string[], identity: Identity) => namesOf(identity).some((name) => list.includes(name));

export function isLeftOut(identity: Identity, { include, exclude }: Omit<ProfileLists, "teamAccess">): boolean {
  if (identity.suspectedNames.length > 0 || isNamedIn(exclude, identity)) return true;
  return include.length > 0 && !identity.gone && !isNamedIn(include, identity);
}

/** Where the settings may not mean what the user thinks. */
export function listFaults(identities: readonly Identity[], { include, exclude, teamAccess }: ProfileLists): string[] {
  const present = identities.filter(({ gone }) => !gone);
  const meant = present.flatMap((one) => [...namesOf(one), ...one.suspectedNames, ...one.accessNames]);
  const strangers = Object.entries({ "agents.include": include, "agents.exclude": exclude, teamAccess }).flatMap(
    ([setting, names]) =>
      names.filter((name) => !meant.includes(name)).map((name) => `${setting} names "${name}", which is no profile`),
  );
  const suspects = present
    .filter((identity) => identity.suspectedNames.length > 0 && !isNamedIn(exclude, identity))
    .map(
      ({ name, suspectedNames: [listed] }) =>
        `agents.exclude names "${listed}", which may now be called "${name}", so that is left out. Write the right name there`,
    );
  const namesakes = present
    .filter(({ name, accessNames }) => teamAccess.includes(name) && accessNames.length === 0)
    .map(
      ({ name }) =>
        `teamAccess means an earlier profile named "${name}". To let the new one in, remove the name, run hermes-standup doctor, and add it again`,
    );
  return [...strangers, ...suspects, ...namesakes];
}
