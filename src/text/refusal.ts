import { joined } from './words.js';

/** The views that a refusal may offer a button to. Those that start with `panel` are for GMs alone. */
export type Place =
  | 'sheet'
  | 'history'
  | 'board'
  | 'spells'
  | 'scenarios'
  | 'effects'
  | 'gms'
  | 'channels'
  | 'rules'
  | 'panel'
  | 'panelCharacter'
  | 'panelBook'
  | 'panelEffects'
  | 'panelScenarios'
  | 'panelBackfires'
  | 'panelImport';

/** What to do about a refusal. Someone who typed is told of a command, and someone who tapped is offered a tap. */
export interface Advice {
  readonly typed?: string;
  /** This may be left out if the button to `place` says it all. */
  readonly tapped?: string;
  readonly place?: Place;
}

/** An expected error that is shown to the user. Its message is plain text that names the cause and the fix. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
  /** This takes the place of the message when the refusal answers a tap. */
  readonly afterTap: string;

  constructor(
    cause: string = '',
    readonly advice?: Advice,
  ) {
    super(joined(' ', cause, advice?.typed));
    this.afterTap = joined(' ', cause, advice?.tapped);
  }
}

/** Builds advice that names a command to someone who typed, and is only a button for someone who tapped. */
export function see(place: Place, typed: string): Advice {
  return { typed, place };
}

/** A refusal of the values of certain options, or of certain fields of a form. */
export class WrongValues extends Refusal {
  constructor(
    message: string,
    readonly names: readonly string[],
    advice?: Advice,
  ) {
    super(message, advice);
  }
}

const QUOTED_LENGTH = 64;

/** Quotes a user's words for a refusal, shortened so that they never crowd out the fix that follows. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, QUOTED_LENGTH * 2 + 1));
  return `“${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}”`;
}

/** Runs `read`, and puts `place` at the start of any refusal that it throws. */
export function withRefusalPrefix<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

/** Runs `read`. If it throws a refusal, returns what `instead` makes of that, or undefined. */
export function unlessRefused<T>(read: () => T): T | undefined;
export function unlessRefused<T, Instead>(read: () => T, instead: (refusal: Refusal) => Instead): T | Instead;
export function unlessRefused<T, Instead>(
  read: () => T,
  instead?: (refusal: Refusal) => Instead,
): T | Instead | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return instead?.(error);
    throw error;
  }
}

/** Says whether `check` runs without throwing a refusal. */
export function isAllowed(check: () => unknown): boolean {
  return unlessRefused(
    () => {
      check();
      return true;
    },
    () => false,
  );
}

/** Runs `read` on every item, and then throws one refusal with a line for each item that was refused. */
export function readAll<Item, T>(items: readonly Item[], read: (item: Item) => T[]): T[] {
  const faults = new Set<string>();
  const results = items.flatMap(
    (item) =>
      unlessRefused(
        () => read(item),
        ({ message }) => void faults.add(message),
      ) ?? [],
  );
  if (faults.size > 0) throw new Refusal([...faults].join('\n'));
  return results;
}

/** Returns the code of a system or driver error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
