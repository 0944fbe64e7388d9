import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  readonly options: Readonly<Record<Value, ComponentChildren>>;
  /** Whether the label is for screen readers alone. */
  readonly bare?: boolean;
}

/** One of a few options, side by side. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, bare, onChange } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "unseen" : "soft"}>{label}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({
  label,
  note,
  value,
  onChange,
}: FieldProps<boolean> & { note: string }): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label} <span class="soft">{note}</span>
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

/** An empty field gives NaN. */
export function NumberField({ label, value, onChange }: FieldProps<number>): JSX.Element {
  return (
    <label class="field">
      <span class="soft">{label}</span>
      <input
        type="number"
        inputMode="numeric"
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
