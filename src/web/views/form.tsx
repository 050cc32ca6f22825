import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Form } from '../../replies/kit/forms.js';
import { withUserText } from '../../replies/kit/marks.js';
import type { Message } from '../../replies/kit/reply.js';
import type { FormEntries } from '../form-values.js';
import { Dialog } from './dialog.js';
import { Fault, FormInput, type KnownNames } from './form-input.js';

interface Props {
  readonly form: Pick<Form, 'title' | 'fields'>;
  readonly known: KnownNames;
  /** This is the reply that refused the values last submitted, which stay in their fields. */
  readonly refusal?: Message;
  readonly onSubmit: (entries: FormEntries) => Promise<unknown> | undefined;
  readonly onClose: () => void;
}

/**
 * Maps each wrong field's name to its error message. If the refusal has one line for each wrong field, each gets its own
 * line. Otherwise the first wrong field gets the whole text.
 */
function faultsOf(fields: Form['fields'], refusal: Message | undefined): Map<string, string | undefined> {
  const { text = '', wrongFields = [] } = refusal ?? {};
  const lines = text.split('\n');
  const isShown = (name: string): boolean => fields.some((field) => field.name === name);
  return lines.length === wrongFields.length && wrongFields.every(isShown)
    ? new Map(wrongFields.map((name, index) => [name, lines[index]]))
    : new Map(wrongFields.filter(isShown).map((name, index) => [name, index === 0 ? text : undefined]));
}

export function FormDialog({ form, known, refusal, onSubmit, onClose }: Props): JSX.Element {
  const element = useRef<HTMLFormElement>(null);
  const [isSending, setSending] = useState(false);
  const faults = faultsOf(form.fields, refusal);
  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    element.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    const filled = new FormData(event.currentTarget);
    // A checkbox that is not ticked has no entry, and Discord sends false for it.
    const entries = form.fields.map(({ kind, name }) => [
      name,
      filled.get(name) ?? (kind === 'checkbox' ? 'false' : ''),
    ]);
    setSending(true);
    await onSubmit(Object.fromEntries(entries));
    setSending(false);
  }
  return (
    <Dialog title={withUserText(form.title)} onClose={onClose}>
      <form ref={element} onSubmit={submit}>
        {form.fields.map((field) => (
          <FormInput
            key={field.name}
            field={field}
            known={known}
            isWrong={faults.has(field.name)}
            fault={faults.get(field.name)}
          />
        ))}
        {faults.size === 0 && refusal?.text && <Fault text={refusal.text} />}
        <div class="buttons form-foot">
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
