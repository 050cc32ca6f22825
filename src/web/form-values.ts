import type { Seat } from '../game/tables/types.js';
import { fieldValue } from '../local/forms.js';
import type { Form } from '../replies/kit/forms.js';
import type { RawValues } from '../slash/dispatch/request.js';
import { uploadOfFile } from './files.js';

/** What has been entered in each of a form's fields. */
export type FormEntries = Readonly<Record<string, string | File>>;

/** Turns what was entered in the page's form into what Discord would have sent. */
export function formValues({ fields }: Form, entries: FormEntries, seat: Seat): RawValues {
  return Object.fromEntries(
    fields.map((field) => {
      const entered = entries[field.name] ?? '';
      const typist = { seat, upload: () => uploadOfFile(undefined) };
      return [field.name, entered instanceof File ? uploadOfFile(entered) : fieldValue(field, entered, typist)];
    }),
  );
}
