import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly look?: "primary" | "outlined";
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

/** A disabled button keeps the focus, so that a keyboard does not lose its place. */
export function Button(props: ButtonProps): JSX.Element {
  const { icon: Icon, label, look = "", pressed, disabled, onClick, children } = props;
  return (
    <button
      type="button"
      class={`button ${look} ${children ? "" : "icon"}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}
