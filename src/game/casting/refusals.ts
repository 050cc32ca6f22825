// Says why a cast was refused, and what to do instead.

import { costOf } from '../../engine/points/spell.js';
import type { Profile } from '../../store/characters/characters.js';
import type { BookSpell } from '../../store/spells/spells.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, formatNumber, joined } from '../../text/words.js';
import { may } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { powerLeft } from './check-cast.js';
import type { CastObstacle } from './types.js';

/**
 * A refusal of a spell that the caster cannot cast as it stands. Its reply offers the sheet, which lists those that it
 * can.
 */
export class CannotCast extends Refusal {}

export function notCalledFor(): Refusal {
  return new CannotCast(
    'Spells must be learned at this table, so a cast by level alone needs a GM’s call. Nothing was rolled. Pick a spell on your sheet.',
  );
}

function notAMagus(table: Table, caster: Profile, spell: BookSpell): Refusal {
  const price = count(costOf(spell) ?? 0, 'power point');
  const cause = `${quote(spell.name)} costs ${price}, and ${quote(caster.name)} is not a Magus. Nothing was rolled or spent.`;
  if (!may(table, 'setRules'))
    return new CannotCast(`${cause} Your sheet shows what it can cast. If it should be a Magus, ask a GM.`);
  const { dice } = table.rules;
  return new CannotCast(cause, {
    typed: joined(
      ' ',
      'If it should be one, use /character edit.',
      dice && 'To ignore prices at this table, type /table rules magic:dice',
    ),
    tapped: joined(
      ' ',
      'If it should be one, give it Will with Edit, on its sheet.',
      dice && 'To ignore prices at this table, choose Dice in the rules.',
    ),
    place: dice ? 'rules' : undefined,
  });
}

function tooFewPoints(caster: Profile, spell: BookSpell): Refusal {
  const cost = costOf(spell) ?? 0;
  return new Refusal(
    `Too few power points: ${quote(spell.name)} costs ${count(cost, 'point')}, and ${quote(caster.name)} ` +
      `has ${formatNumber(powerLeft(caster))} left. Nothing was spent.`,
    cost > (caster.will ?? 0)
      ? {
          typed: '/spellcost offers cheaper designs.',
          tapped: 'Design a cheaper spell, from your sheet.',
          place: 'sheet',
        }
      : { typed: 'A GM’s /rest restores them.', tapped: 'A GM’s Rest restores them.', place: 'panel' },
  );
}

/** Refuses a book spell that has nothing that the table's rules could cast it by. */
export function nothingToCastBy(table: Table, { name }: BookSpell): Refusal {
  const { dice } = table.rules;
  const cause = dice ? 'has no level in the book.' : 'has no price, and spells are paid for at this table.';
  const fix = `${may(table, 'editSpell') ? 'You' : 'A GM'} can give it one`;
  return new CannotCast(`${quote(name)} ${cause}`, {
    typed: joined(' ', dice && 'For now, add level to the command.', `${fix} with /spell edit.`),
    tapped: `${fix}.`,
    place: 'panelBook',
  });
}

/**
 * Returns the refusal for an obstacle. Missing stats and lessons have replies of their own, and the pool explains
 * itself.
 */
export function refusalFor(
  table: Table,
  obstacle: CastObstacle | undefined,
  caster: Profile,
  spell?: BookSpell,
): Refusal | undefined {
  if (obstacle === 'notCalled') return notCalledFor();
  if (!spell) return undefined;
  if (obstacle === 'noLevel' || obstacle === 'noPrice') return nothingToCastBy(table, spell);
  if (obstacle === 'notMagus') return notAMagus(table, caster, spell);
  return obstacle === 'tooFewPoints' ? tooFewPoints(caster, spell) : undefined;
}
