interface Props {
  label?: string;
  names: string[];
  /** Empty until one is chosen. */
  value: string;
  onChoose(name: string): void;
  autoFocus?: boolean;
}

export function AgentSelect({ label = "Agent", names, value, onChoose, autoFocus }: Props) {
  return (
    <label className="su-agent-select su-note">
      <span>{label}</span>
      <select
        className="su-input su-agent"
        aria-label={label}
        data-key="w"
        // biome-ignore lint/a11y/noAutofocus: the user has just asked to choose
        autoFocus={autoFocus}
        value={value}
        onChange={({ target }) => onChoose(target.value)}
      >
        {[...new Set([value, ...names])].sort().map((name) => (
          <option key={name} value={name}>
            {name || "Choose…"}
          </option>
        ))}
      </select>
    </label>
  );
}
