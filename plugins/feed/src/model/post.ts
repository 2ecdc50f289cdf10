import { freeText, icon, requiredText } from "@standup/shared/model/fields.ts";
import * as z from "zod";
import { BODY_LIMIT, TITLE_LIMIT } from "./card.ts";

const webAddress = requiredText(2000).refine(
  (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url),
  "must be a full http or https URL",
);

const link = z.object({
  url: webAddress.describe("http or https"),
  title: freeText(200).nullish(),
  subtitle: freeText(300).nullish(),
  status: freeText(40).nullish().describe("A word or two, such as Merged"),
});

export const postSchema = z.object({
  title: requiredText(TITLE_LIMIT).describe("What happened, in one line"),
  body: freeText(BODY_LIMIT).describe("The result, in Markdown"),
  icon: icon.nullish(),
  // Models often pass the address alone.
  link: z
    .preprocess((value) => (typeof value === "string" ? (value ? { url: value } : null) : value), link.nullish())
    .optional(),
});

export type Post = z.output<typeof postSchema>;
