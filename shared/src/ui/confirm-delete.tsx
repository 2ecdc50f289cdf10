import type { MouseEvent } from "react";
import { ErrorText } from "./primitives.tsx";

interface Props {
  what: string;
  action: { pending: boolean; error: string | null };
  onDelete(): void;
  onCancel(): void;
}

export function ConfirmDelete({ what, action, onDelete, onCancel }: Props) {
  // The button may appear under the second half of the double click that asked for it.
  const confirm = ({ detail }: MouseEvent) => detail < 2 && onDelete();
  return (
    <div className="su-stack">
      <div className="su-actions">
        Delete this {what} for good? There is no undo.
        <div className="su-actions">
          <button type="button" className="su-button su-danger" disabled={action.pending} onClick={confirm}>
            Delete for good
          </button>
          {/* biome-ignore lint/a11y/noAutofocus: the user just asked for this question, and Enter must be the safe answer */}
          <button type="button" className="su-button" data-key="Escape" autoFocus onClick={onCancel}>
            Keep
          </button>
        </div>
      </div>
      <ErrorText>{action.error}</ErrorText>
    </div>
  );
}
