// The rows of a backfire table, and the limits on them.

import { totalOf } from '../../engine/dice/roll.js';
import { LIMITS } from '../../text/limits.js';
import { cleanLines, looksBlank, noLongerThan } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';

export interface Backfire {
  readonly text: string;
  /** The row's share of the draws is this, out of the chances of all the rows. */
  readonly chances: number;
}

/** Tidies a row's text, and refuses it if it is blank or too long. */
export function backfireText(typed: string): string {
  const text = noLongerThan('Its text', cleanLines(typed.slice(0, LIMITS.cell)), LIMITS.backfire);
  if (looksBlank(text)) throw new Refusal('It has no text. Say what happens, or delete the row.');
  return text;
}

export function requireFewBackfires(rows: number): void {
  if (rows <= LIMITS.backfires) return;
  throw new Refusal(
    `A backfire table holds ${formatNumber(LIMITS.backfires)} rows, and that has ${formatNumber(rows)}. Delete some.`,
  );
}

export function requireDrawable(rows: readonly Backfire[]): void {
  requireFewBackfires(rows.length);
  if (totalOf(rows.map(({ chances }) => chances)) <= LIMITS.chances) return;
  throw new Refusal(`Those rows’ chances add up to more than ${formatNumber(LIMITS.chances)}. Use smaller numbers.`);
}
