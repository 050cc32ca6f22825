// Lets a user correct a form that was refused, without entering everything again.

import { controlName, OutOfDateControl } from '../../replies/kit/control.js';
import type { Form, FormField } from '../../replies/kit/forms.js';
import { escapedSentence } from '../../replies/kit/markup.js';
import { TRY_AGAIN } from '../../replies/kit/refusals.js';
import type { Message, Reply } from '../../replies/kit/reply.js';
import { cleanLine } from '../../text/names.js';
import { quote } from '../../text/refusal.js';
import type { Press, RawValues } from './request.js';

/** Only this many users' forms are remembered, and only in memory, so that their words are never stored. */
const MOST_USERS = 500;

function filledIn(field: FormField, values: RawValues): FormField {
  const entered = values[field.name];
  // A person, a channel or a file has to be picked again.
  return { ...field, value: typeof entered === 'object' ? undefined : entered?.toString().toWellFormed() || undefined };
}

/**
 * Lists the fields to blame for a refusal that names none: any file, and those whose values it quotes, which is how it
 * tells of a name in use or an unknown spell.
 */
function likelyWrongFields({ text = '' }: Message, values: RawValues): string[] {
  const isQuoted = (entered: string): boolean =>
    text.toLowerCase().includes(escapedSentence(quote(cleanLine(entered))).toLowerCase());
  return Object.entries(values).flatMap(([name, value]) => {
    const isFile = typeof value === 'object' && value.kind === 'file';
    return isFile || (typeof value === 'string' && isQuoted(value)) ? name : [];
  });
}

export class RefusedForms {
  /** This map holds each user's latest form until it is accepted, oldest first. */
  private readonly latest: Map<string, Form> = new Map();

  /** Returns the form that a press of Try again asks for, or undefined for any other press. */
  reopenedBy({ id, seat }: Press): Form | undefined {
    if (controlName(id) !== TRY_AGAIN.name) return undefined;
    const form = this.latest.get(seat.user);
    if (form && controlName(form.id) === TRY_AGAIN.read(id).form) return form;
    throw new OutOfDateControl();
  }

  /** Notes the reply to a press. If that refuses a form, it gains the wrong fields and a button to try again. */
  noteReply({ id, seat: { user }, values }: Press, reply: Reply): Reply {
    if (reply.kind === 'form') this.remember(user, reply);
    const form = this.latest.get(user);
    if (reply.kind !== 'message' || form?.id !== id) return reply;
    // An import's preview and a request for stats are refusals too, but they have accepted the form and moved on.
    if (!reply.wrongFields || reply.repeat) {
      this.latest.delete(user);
      return reply;
    }
    this.remember(user, { ...form, fields: form.fields.map((field) => filledIn(field, values)) });
    return {
      ...reply,
      wrongFields: reply.wrongFields.length > 0 ? reply.wrongFields : likelyWrongFields(reply, values),
      buttons: [TRY_AGAIN.button('Try again', { form: controlName(id) }, 'primary'), ...(reply.buttons ?? [])],
    };
  }

  private remember(user: string, form: Form): void {
    this.latest.delete(user);
    this.latest.set(user, form);
    const [oldest] = this.latest.keys();
    if (oldest !== undefined && this.latest.size > MOST_USERS) this.latest.delete(oldest);
  }
}
