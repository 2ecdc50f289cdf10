import { delimiter } from "node:path";
import { type HermesContext, listProfiles } from "@standup/shared/hermes/profiles.ts";
import { counted, plainText } from "@standup/shared/model/text.ts";
import { version } from "../../../package.json";
import { accessAdvice } from "../team-access.ts";
import { removeStoreStub, settleData } from "./data.ts";
import { escaped, homeProblem, launcherPath, suiteFolder } from "./layout.ts";
import { installJobs, targetProblem } from "./notify-job.ts";
import { installOnProfile } from "./profile.ts";
import { builtProgram, stageProgram, switchProgram } from "./program.ts";
import { setReplyPermission } from "./reply-permission.ts";
import { causeOf, type Outcome, printOutcome } from "./report.ts";

const pathAdvice = (root: string) =>
  process.platform === "win32"
    ? `To run it by name, add ${suiteFolder(root)} to your PATH.`
    : `To run it by name, add this to your shell's profile: export PATH="$PATH:${escaped(suiteFolder(root))}"`;

export async function install(
  context: HermesContext,
  options: { dryRun?: boolean; notify?: string; morning?: string; allowReplies?: boolean },
): Promise<number> {
  const { root, env } = context;
  const { dryRun = false } = options;
  const badTarget = targetProblem(options);
  const badHome = homeProblem(root);
  if (badTarget || badHome) {
    console.error(plainText(badTarget ?? `${badHome?.cause} ${badHome?.fix}`));
    return badTarget ? 2 : 1;
  }

  console.log(plainText(`${dryRun ? "Dry run of installing" : "Installing"} hermes-standup ${version} in ${root}`));
  let source: string;
  let data: Outcome;
  try {
    source = builtProgram();
    const { program, isNew } = stageProgram(root, source, env, dryRun);
    // Before the new service starts: upgrading a large store takes longer than a service may be silent.
    data = settleData(context, dryRun);
    if (!dryRun) switchProgram(root, source, program);
    const changes = isNew ? [`${dryRun ? "would copy" : "copied"} to ${suiteFolder(root)}`] : [];
    printOutcome("The program", { changes, notes: [], failures: [] }, "up to date");
  } catch (error) {
    console.error(plainText(`The program was not installed, and no profile was changed. ${causeOf(error)}.`));
    return 1;
  }

  if (Object.values(data).flat().length > 0) printOutcome("Your data", data, "");

  const outcomes = listProfiles(root).map(({ name, home }) => {
    const outcome = installOnProfile(home, source, dryRun);
    if (options.allowReplies !== undefined) setReplyPermission(outcome, home, options.allowReplies, dryRun);
    printOutcome(name, outcome, "up to date");
    return outcome;
  });
  const jobs = await installJobs(context, source, dryRun, options);

  if (!dryRun) await removeStoreStub(root);

  const failures = [data, ...outcomes, ...jobs].flatMap((outcome) => outcome.failures).length;
  if (dryRun) console.log("Nothing was changed.");
  else {
    console.log(
      outcomes.some(({ changes }) => changes.length > 0)
        ? "Restart `hermes dashboard` for the tabs, and running gateways (`hermes gateway restart`) and chats for the tools."
        : "Nothing needs a restart.",
    );
    const advice = accessAdvice(root);
    if (advice) console.log(plainText(advice));
    console.log(plainText(`The command is ${launcherPath(root)}`));
    if (!env.PATH?.split(delimiter).includes(suiteFolder(root))) console.log(plainText(pathAdvice(root)));
  }
  if (failures > 0) console.error(`${counted(failures, "step")} failed; see above.`);
  return failures > 0 ? 1 : 0;
}
