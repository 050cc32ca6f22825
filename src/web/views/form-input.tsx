// Shows one field of a form.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChoiceField, FormField } from '../../replies/kit/forms.js';
import { unmarked } from '../../replies/kit/marks.js';
import { joined } from '../../text/words.js';
import { Markdown } from './markdown.js';

/** A browser takes spaces alone as filling a required field, unless it has this pattern. */
const NOT_BLANK = '.*\\S.*';

/** The seats and channels that a field for a person or a channel offers. */
export interface KnownNames {
  readonly players: readonly string[];
  readonly channels: readonly string[];
}

/** The attributes that every kind of input has. */
interface Shared {
  readonly id: string;
  readonly name: string;
  readonly required: boolean;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string;
}

/** Lets the user tap a seat or a channel that the page knows, or type a new one. */
function NameInput({ shared, names }: { shared: Shared; names: readonly string[] }): JSX.Element {
  const [value, setValue] = useState('');
  return (
    <>
      <input
        {...shared}
        type="text"
        autocomplete="off"
        placeholder={names.length > 0 ? 'Tap one below, or type a new one' : 'Type its name'}
        value={value}
        onInput={(event) => setValue(event.currentTarget.value)}
      />
      <div class="buttons names">
        {names.map((name) => (
          <button type="button" key={name} aria-pressed={name === value} onClick={() => setValue(name)}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

function RadioGroup({ field, shared }: { field: ChoiceField; shared: Shared }): JSX.Element {
  return (
    <fieldset class="input" aria-describedby={shared['aria-describedby']}>
      <legend>{field.label}</legend>
      {field.options.map(({ label, value, description }) => (
        <label class="tickable" key={value}>
          <input
            type="radio"
            name={field.name}
            value={value}
            required={shared.required}
            defaultChecked={value === field.value}
          />
          <span>
            {label} {description && <span class="quiet">{description}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function inputFor(field: FormField, shared: Shared, { players, channels }: KnownNames): JSX.Element {
  const typed = { ...shared, defaultValue: field.value && unmarked(field.value), autocomplete: 'off' };
  switch (field.kind) {
    case 'text': {
      const text = { ...typed, placeholder: field.placeholder, maxLength: field.maxLength };
      return field.paragraph ? (
        <textarea rows={4} {...text} />
      ) : (
        <input type="text" pattern={field.required ? NOT_BLANK : undefined} {...text} />
      );
    }
    case 'number':
      // An iPhone's numeric keypad has no minus sign, but the keyboard for a number input does.
      return field.signed ? <input type="number" {...typed} /> : <input type="text" inputMode="numeric" {...typed} />;
    case 'checkbox':
      return <input {...shared} type="checkbox" value="true" defaultChecked={field.value === 'true'} />;
    case 'radio':
    case 'menu':
      return (
        <select {...shared}>
          <option value="">{field.required ? 'Choose…' : 'None'}</option>
          {field.options.map(({ label, value }) => (
            <option key={value} value={value} selected={value === field.value}>
              {label}
            </option>
          ))}
        </select>
      );
    case 'user':
    case 'mentionable':
      return <NameInput shared={shared} names={players} />;
    case 'channel':
      return <NameInput shared={shared} names={channels.map((name) => `#${name}`)} />;
    case 'file':
      return <input {...shared} type="file" />;
  }
}

export function Fault({ id, text }: { id?: string; text: string }): JSX.Element {
  return (
    <div id={id} role="alert" class="fault">
      <Markdown text={text} />
    </div>
  );
}

interface Props {
  readonly field: FormField;
  readonly known: KnownNames;
  readonly isWrong: boolean;
  /** The error message to show under the field. A message about several fields is given only to the first of them. */
  readonly fault?: string;
}

export function FormInput({ field, known, isWrong, fault }: Props): JSX.Element {
  const { kind, name, label, hint, required = false } = field;
  const id = `field-${name}`;
  const describedBy = joined(' ', hint && `hint-${name}`, fault && `fault-${name}`);
  const shared = { id, name, required, 'aria-invalid': isWrong, 'aria-describedby': describedBy };
  const whatIsWrong = fault && <Fault id={`fault-${name}`} text={fault} />;
  if (field.kind === 'radio')
    return (
      <>
        <RadioGroup field={field} shared={shared} />
        {whatIsWrong}
      </>
    );
  const help = hint && (
    <p id={`hint-${name}`} class="quiet">
      {hint}
    </p>
  );
  if (kind === 'checkbox') {
    return (
      <div class="input">
        <label class="tickable" for={id}>
          {inputFor(field, shared, known)} {label}
        </label>
        {help}
        {whatIsWrong}
      </div>
    );
  }
  // Only required fields are marked, because the others may be needed together, as Pedhétl and Hlákme are.
  return (
    <div class={isWrong ? 'input wrong' : 'input'}>
      <label for={id}>{label}</label>
      {required && <span class="quiet"> required</span>}
      {help}
      {inputFor(field, shared, known)}
      {whatIsWrong}
    </div>
  );
}
