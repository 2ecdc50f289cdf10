import { Component, type ReactNode } from "react";
import { messageOf } from "../model/errors.ts";

/** An error that escapes a plugin blanks the whole dashboard. */
export class Boundary extends Component<{ silent?: boolean; children: ReactNode }, { error: string | null }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error: messageOf(error) };
  }

  override render() {
    if (this.state.error === null) return this.props.children;
    if (this.props.silent) return null;
    return (
      <div className="su su-notice" data-tone="bad" role="alert">
        <strong>Unavailable.</strong> This tab failed to draw ({this.state.error}). Reload the page; if it fails again,
        run hermes-standup doctor.
      </div>
    );
  }
}
