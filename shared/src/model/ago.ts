import { differenceInDays } from "date-fns/differenceInDays";
import { differenceInMinutes } from "date-fns/differenceInMinutes";

/** "5m ago" or "in 2h", as short as the dashboard's own times. */
export function ago(time: string | null, now: number): string {
  if (time === null) return "never";
  const minutes = differenceInMinutes(now, time);
  const size = Math.abs(minutes);
  if (size < 1) return "just now";
  const length =
    size < 60 ? `${size}m` : size < 48 * 60 ? `${Math.floor(size / 60)}h` : `${Math.abs(differenceInDays(now, time))}d`;
  return minutes > 0 ? `${length} ago` : `in ${length}`;
}
