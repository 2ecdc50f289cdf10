import { type Format, show as print } from "@standup/shared/cli/output.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { plainLine, plainText } from "@standup/shared/model/text.ts";
import { act as actOn, actSchema, noSuchItem } from "@standup/shared/standup/act.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { type Shown, show as showItem } from "@standup/shared/standup/show.ts";
import { wire } from "../wiring.ts";

// Indented, so that an agent's words cannot pass for a line of ours.
const quoted = (heading: string, text: string) => `${plainLine(heading)}\n${plainText(text).replace(/^/gm, "  │ ")}`;
const when = (time: string | null) => (time ? `, ${ago(time, Date.now())}` : "");

function describe({ id, title, agent, label, since, evidence, nextStep, actions, details }: Shown): string {
  const facts = [...details.facts, ...details.files.map(({ name }) => ["File", name]), ["Id", id]];
  return [
    plainLine(`${agent} · ${title}`),
    quoted(label + when(since), evidence),
    ...details.said.map(({ author, at, text }) => quoted(author + when(at), text)),
    ...details.runs.map(({ failed, at, text }) => quoted(`${failed ? "Failed" : "Ran"}${when(at)}`, text)),
    facts.map(([name, value]) => plainLine(`${name}: ${value}`)).join("\n"),
    `${plainLine(nextStep)}\nActions: ${actions.join(", ")}`.trim(),
  ].join("\n\n");
}

export async function show(context: HermesContext, id: string, format: Format): Promise<void> {
  const core = wire(context, "command");
  await catchUp(core);
  const shown = showItem(core, id);
  if (!shown) throw noSuchItem(id);
  print(format, shown, () => describe(shown));
}

export async function act(context: HermesContext, id: string, action: string, options: Format): Promise<void> {
  const request = parseInput(actSchema, { ...options, id, action });
  const core = wire(context, "command");
  await catchUp(core);
  const outcome = await actOn(core, request);
  print(options, { id, action, outcome }, () => plainLine(outcome));
}
