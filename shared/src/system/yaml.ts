import { loadYaml } from "./load-yaml.cjs";

// Read with js-yaml, which is five times as fast on a full config.yaml as the library that edits one.

const scalar = (tag: string, shape: RegExp, construct: (text: string) => unknown) =>
  new (loadYaml().Type)(`tag:yaml.org,2002:${tag}`, {
    kind: "scalar",
    resolve: (text) => shape.test(text ?? ""),
    construct,
  });

/** As Hermes reads it: `yes` and `off` are booleans, and the last of two equal keys wins. */
export function parseAsPython(text: string): unknown {
  const { load, DEFAULT_SCHEMA } = loadYaml();
  const bool = scalar("bool", /^(?:true|yes|on|false|no|off)$/i, (word) => /^(?:true|yes|on)$/i.test(word));
  return load(text, { json: true, schema: DEFAULT_SCHEMA.extend({ implicit: [bool] }) });
}

/** Every scalar is text, so a profile named 007 keeps its name. A key with nothing after it is undefined. */
export function parseAsText(text: string): unknown {
  const { load, FAILSAFE_SCHEMA } = loadYaml();
  const parsed = load(text, {
    schema: FAILSAFE_SCHEMA.extend({ implicit: [scalar("null", /^(?:~|null)?$/i, () => null)] }),
  });
  return JSON.parse(JSON.stringify(parsed ?? null), (_key, value) => value ?? undefined);
}
