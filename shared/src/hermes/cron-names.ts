const DERIVED_LENGTH = 50;

/**
 * Hermes names a job that was given no name after the start of its prompt, and keeps that name when the prompt is
 * edited. So a name of exactly that length counts whatever the prompt says now.
 */
export function isNamedAfterPrompt(name: string, prompt: string): boolean {
  const start = (text: string, length: number) => [...text.slice(0, 2 * length)].slice(0, length);
  const { length } = start(name, DERIVED_LENGTH + 1);
  if (name.includes("\n") || length === DERIVED_LENGTH || name === prompt.trim()) return true;
  if (length > DERIVED_LENGTH) return prompt.trimStart().startsWith(name.replace(/(?:…|\.{3})$/, ""));
  return [prompt, prompt.trimStart()].some((text) => name === start(text, DERIVED_LENGTH).join("").trim());
}

/** In what a run was sent, the job's own prompt comes last, after skills and script output, and not always on a line of its own. */
export function mayBeFromPrompt(name: string, prompt: string): boolean {
  const around = prompt.split(name);
  return around.slice(1).some((after, index) => {
    // Hermes trims the name after cutting it, so the space on both sides counts towards the cut.
    const before = around[index] ?? "";
    const leading = before.length - before.trimEnd().length;
    const trailing = after.length - after.trimStart().length;
    const endsPrompt = index === around.length - 2 && after.trim() === "";
    return leading > 0 && (endsPrompt || leading + [...name].length + trailing >= DERIVED_LENGTH);
  });
}

/** Surer: the name also stands where a job's own prompt starts. */
export const opensPrompt = (name: string, prompt: string) =>
  mayBeFromPrompt(name, prompt) && ["\n", "invocation: "].some((lead) => prompt.includes(lead + name));

export const unnamedJob = (id: string) => `Unnamed job ${id}`;
