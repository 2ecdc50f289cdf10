import { useEffect, useState } from "react";

const TIME_TO_NOTICE = 1500;

/** Follows the version of what the user is asked to decide. A click that comes `tooSoon` was meant for the old one. */
export function useJustChanged(version: number | string | undefined) {
  const [first, setFirst] = useState(version);
  const [noticed, setNoticed] = useState(version);
  if (first === undefined && version !== undefined) {
    setFirst(version);
    setNoticed(version);
  }
  useEffect(() => {
    const timer = setTimeout(setNoticed, TIME_TO_NOTICE, version);
    return () => clearTimeout(timer);
  }, [version]);
  return { changed: version !== first, tooSoon: version !== noticed };
}
