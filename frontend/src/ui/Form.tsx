import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  legend: string;
  value: T;
  options: readonly T[];
  onChange: (value: T) => void;
  label?: (option: T) => ComponentChildren;
  /** A line under each option, which turns the row of segments into a list of cards. */
  describe?: (option: T) => string;
  disabled?: (option: T) => boolean;
  note?: string | undefined;
}

/** A radio group, drawn as segments or as cards. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { legend, value, options, onChange, label = String, describe, disabled, note } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class={describe ? "choice-cards" : "choice-segments"}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              disabled={disabled?.(option)}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
            {describe && <small>{describe(option)}</small>}
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Field({
  label,
  ...input
}: { label: string } & InputHTMLAttributes<HTMLInputElement>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input {...input} />
    </label>
  );
}

/** A submit handler that reads the form's text fields by name. */
export function submitted(
  handle: (field: (name: string) => string, form: HTMLFormElement) => void,
) {
  return (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    handle((name) => String(data.get(name) ?? ""), event.currentTarget);
  };
}
