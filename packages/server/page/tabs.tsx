interface Props<Name extends string> {
  /** Each tab's label. Its panel has the id `NAME-panel`. */
  labels: Record<Name, string>;
  selected: Name;
  onSelect(name: NoInfer<Name>): void;
}

/** Tabs that the arrow keys move between. */
export function Tabs<Name extends string>({ labels, selected, onSelect }: Props<Name>) {
  const names = Object.keys(labels) as Name[];
  const move = ({ key }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && names.at((names.indexOf(selected) + step) % names.length);
    if (!next) return;
    onSelect(next);
    document.getElementById(`${next}-tab`)?.focus();
  };
  return (
    <div role="tablist" aria-label="View">
      {names.map((name) => (
        <button
          type="button"
          role="tab"
          id={`${name}-tab`}
          aria-controls={`${name}-panel`}
          aria-selected={name === selected}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
          onKeyDown={move}
        >
          {labels[name]}
        </button>
      ))}
    </div>
  );
}
