export const DERIVED_LENGTH = 50;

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

export const unnamedJob = (id: string) => `Unnamed job ${id}`;
