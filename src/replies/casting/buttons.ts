// This file builds the buttons under a cast or a roll.

import { chanceToCast } from '../../engine/dice/odds.js';
import { poolAfterCasts } from '../../engine/dice/pool.js';
import type { CastEntry, DiceEntry, EntryResult, RollEntry } from '../../game/journal/types.js';
import { formatNumber, joined, percent, signedDice } from '../../text/words.js';
import { NARRATE } from '../backfires/controls.js';
import { DEAL } from '../fights/controls.js';
import type { Button } from '../kit/reply.js';
import { ROLL_AGAIN } from '../rolls/controls.js';
import { DISMISS } from '../time/controls.js';
import { AGAIN, DAMAGE, DETAILS, MY_SHEET, SHOW_TO_TABLE } from './controls.js';

/** The facts besides the entry itself that decide a message's buttons and footer. */
export type Reader = Pick<EntryResult<DiceEntry>, 'mayRepeat' | 'mayNarrate' | 'opened'>;

/** Labels the Again button with the modifier that it repeats and the chance that the next cast would have. */
function againLabel({ pool, check, caster }: CastEntry): string {
  if (!pool) return 'Again';
  const next = poolAfterCasts(pool, 1, caster.reservoir?.after ?? pool.reservoir);
  return joined(
    ' · ',
    'Again',
    pool.own !== 0 && signedDice(pool.own),
    check && percent(chanceToCast({ level: check.level, hlakme: check.hlakme, ...next }), 0),
  );
}

/** Builds the buttons that depend on the spell: Roll damage if it deals damage, and Dismiss if it lasts. */
export function spellButtons({ id, damageDice, damage, lasts, undone }: CastEntry): Button[] {
  if (undone) return [];
  return [
    ...(damageDice > 0 && !damage ? [DAMAGE.button('Roll damage', { entry: id }, 'primary')] : []),
    ...(lasts ? [DISMISS.button('Dismiss', { entry: id })] : []),
  ];
}

export function showButton({ id, inPrivateArea }: DiceEntry): Button[] {
  return inPrivateArea ? [SHOW_TO_TABLE.button('Show the table', { entry: id })] : [];
}

/** Builds the buttons under a cast. A private message gets only the buttons that its one reader may use. */
export function castButtons({ mayRepeat, mayNarrate, opened }: Reader, entry: CastEntry, isPrivate: boolean): Button[] {
  const { id, verdict, undone, secret } = entry;
  const narrates = verdict?.backfire && !undone && (!isPrivate || mayNarrate);
  return [
    ...(!isPrivate || mayRepeat
      ? [
          AGAIN.button(againLabel(entry), { entry: id, secret }, 'primary'),
          MY_SHEET.button('Sheet', { entry: id, secret }),
        ]
      : []),
    DETAILS.button('Details', { entry: id }),
    ...(narrates ? [NARRATE.button('Narrate', { entry: id, private: isPrivate, opened: Boolean(opened) })] : []),
    ...spellButtons(entry),
  ];
}

/** Builds the button that deals a sum as damage. `opened` and `isPrivate` say how to redraw its message afterward. */
export function dealButton({ id, sum, canBeDealt }: RollEntry, opened: boolean, isPrivate: boolean): Button[] {
  if (!sum || !canBeDealt) return [];
  return [DEAL.button(`Deal ${formatNumber(sum.total)} damage`, { entry: id, private: isPrivate, opened }, 'danger')];
}

export function rollButtons({ mayRepeat, opened }: Reader, entry: RollEntry, isPrivate: boolean): Button[] {
  const { id, sum, contest, secret } = entry;
  return [
    ...dealButton(entry, Boolean(opened), isPrivate),
    ...(sum && (!isPrivate || mayRepeat) ? [ROLL_AGAIN.button('Again', { entry: id, secret }, 'primary')] : []),
    ...(sum || contest ? [DETAILS.button('Details', { entry: id })] : []),
  ];
}
