import type { JSX } from 'preact';
import { unmarked, withUserText } from '../../replies/kit/marks.js';
import type { Form, FormField } from '../../replies/kit/reply.js';
import { Dialog } from './dialog.js';

function Input({ name, label, hint, placeholder, value, required, maxLength, paragraph }: FormField): JSX.Element {
  const shared = {
    id: `field-${name}`,
    name,
    placeholder,
    required,
    maxLength,
    defaultValue: value && unmarked(value),
    autocomplete: 'off',
    'aria-describedby': hint && `hint-${name}`,
  };
  return (
    <div class="input">
      <label for={shared.id}>{label}</label>
      {!required && <span class="quiet"> optional</span>}
      {hint && (
        <p id={`hint-${name}`} class="quiet">
          {hint}
        </p>
      )}
      {paragraph ? <textarea rows={4} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

interface Props {
  readonly form: Pick<Form, 'title' | 'fields'>;
  readonly onSubmit: (values: Record<string, string>) => void;
  readonly onClose: () => void;
}

export function FormDialog({ form, onSubmit, onClose }: Props): JSX.Element {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const filled = new FormData(event.currentTarget);
    onClose();
    onSubmit(Object.fromEntries(form.fields.map(({ name }) => [name, String(filled.get(name))])));
  }
  return (
    <Dialog title={withUserText(form.title)} onClose={onClose}>
      <form onSubmit={submit}>
        {form.fields.map((field) => (
          <Input key={field.name} {...field} />
        ))}
        <div class="buttons last">
          <button type="submit" class="primary">
            Submit
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}
