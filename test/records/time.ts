/** Every time in these writers is in epoch seconds, as in Hermes's own records. */
export type Seconds = number;

export interface Span {
  days?: number;
  hours?: number;
  minutes?: number;
  seconds?: number;
}

export const spanSeconds = ({ days = 0, hours = 0, minutes = 0, seconds = 0 }: Span): Seconds =>
  ((days * 24 + hours) * 60 + minutes) * 60 + seconds;

export const now = (): Seconds => Date.now() / 1000;
export const ago = (span: Span): Seconds => now() - spanSeconds(span);
export const fromNow = (span: Span): Seconds => now() + spanSeconds(span);
export const toDate = (at: Seconds): Date => new Date(at * 1000);
