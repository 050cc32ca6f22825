import { Refusal } from '../../text/refusal.js';

/** One line of the doctor's report. A fault says how to mend it, and a note is only for information. */
export interface DoctorFinding {
  readonly kind: 'ok' | 'note' | 'FAULT';
  readonly text: string;
}

export const okFinding = (text: string): DoctorFinding => ({ kind: 'ok', text });
export const noteFinding = (text: string): DoctorFinding => ({ kind: 'note', text });
export const faultFinding = (text: string): DoctorFinding => ({ kind: 'FAULT', text });

/** Runs a check and prints what it found. Whatever it throws is a fault, and the other checks go on. */
export type DoctorCheck = (name: string, find: () => DoctorFinding[] | Promise<DoctorFinding[]>) => Promise<void>;

const NAME_WIDTH = 10;
const INDENT = ' '.repeat(7 + NAME_WIDTH);

export function runCheck(onFault: () => void): DoctorCheck {
  return async (name, find) => {
    const findings = await Promise.resolve()
      .then(find)
      .catch((error: unknown) => [
        faultFinding(error instanceof Refusal ? error.message : `It could not be checked: ${error}`),
      ]);
    for (const { kind, text } of findings) {
      if (kind === 'FAULT') onFault();
      console.log(kind.padEnd(7) + name.padEnd(NAME_WIDTH) + text.replaceAll('\n', `\n${INDENT}`));
    }
  };
}
