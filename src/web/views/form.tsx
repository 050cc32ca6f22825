import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Form } from '../../replies/kit/forms.js';
import { withUserText } from '../../replies/kit/marks.js';
import type { Message } from '../../replies/kit/reply.js';
import type { FormEntries } from '../form-values.js';
import { Dialog } from './dialog.js';
import { FormInput, type KnownNames } from './form-input.js';
import { Markdown } from './markdown.js';

interface Props {
  readonly form: Pick<Form, 'title' | 'fields'>;
  readonly known: KnownNames;
  /** This is the reply that refused the values last submitted, which stay in their fields. */
  readonly refusal?: Message;
  readonly onSubmit: (entries: FormEntries) => Promise<unknown> | undefined;
  readonly onClose: () => void;
}

export function FormDialog({ form, known, refusal, onSubmit, onClose }: Props): JSX.Element {
  const element = useRef<HTMLFormElement>(null);
  const [isSending, setSending] = useState(false);
  useEffect(() => element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusal]);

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
            isWrong={refusal?.wrongFields?.includes(field.name) === true}
          />
        ))}
        <div class="form-foot">
          {refusal?.text && (
            <div id="form-refusal" role="alert" class="refused">
              <Markdown text={refusal.text} />
            </div>
          )}
          <div class="buttons">
            <button type="submit" class="primary">
              Submit
            </button>
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
