import * as z from "zod";

const FIELD_NAMES: Record<string, string> = {
  agent: "The agent",
  answer: "Your note",
  context: "The story so far",
  needs: "What it needs",
  revision: "The revision that you read",
  text: "Your text",
};

/** For what the user fills in: a refusal is a sentence, and names no field. */
export const form = <Schema extends z.ZodObject>(schema: Schema) =>
  z.custom<z.input<Schema>>().transform((input, context): z.output<Schema> => {
    const result = schema.safeParse(input);
    if (result.success) return result.data;
    const sentence = ({ path: [field = "request"], message }: z.core.$ZodIssue) =>
      `${FIELD_NAMES[String(field)] ?? `The ${String(field)}`} ${/^[a-z]/.test(message) ? message : "is missing or not valid"}.`;
    context.addIssue({ code: "custom", message: result.error.issues.map(sentence).join(" ") });
    return z.NEVER;
  });
