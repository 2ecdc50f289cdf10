/** The sample team runs a small online booking service. `recruiter` is idle, and `design` has never been used. */
export const AGENTS = {
  default: "Plans the day and keeps the others in step",
  coder: "Builds and fixes the booking app",
  ops: "Runs servers, backups and domains",
  research: "Studies the market and reads the small print",
  writer: "Writes the help centre, the newsletter and release notes",
  support: "Answers customers and spots what keeps coming back",
  finance: "Does the books, the invoices and the budget",
  data: "Keeps the warehouse and its reports right",
  localization: "Translates the app and the help centre",
  recruiter: "Writes job posts and sorts applications",
  design: "Draws screens and keeps the style guide",
};

export type Agent = keyof typeof AGENTS;
