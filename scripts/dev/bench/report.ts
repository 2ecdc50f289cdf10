import { againstEmptyRoute } from "./requests.ts";
import type { Measure } from "./stage.ts";

const TARGET = 10;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 60;

/** No reply is kept, so each of these is built afresh. */
export const weekReport: Measure = async ({ dashboard, rounds }) => {
  const next = () => ({ route: "goals-page/report?since=7d&timeZone=Europe/Berlin", holds: "Completed: " });
  const series = [{ name: "A week's report", target: TARGET, next }];
  await againstEmptyRoute(dashboard, series, WARM_UP_ROUNDS);
  return againstEmptyRoute(dashboard, series, rounds(ROUNDS));
};
