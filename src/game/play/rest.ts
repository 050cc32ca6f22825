import type { Character } from '../../store/characters.js';
import { Refusal } from '../../text/refusal.js';
import { charactersOf, requireCharacter, type Whose } from '../characters/choose.js';
import { changeTo, record } from '../journal/record.js';
import { requireGm } from '../table/gms.js';
import { requireRunning } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import { isConcealed } from '../table/visibility.js';
import type { Recorded } from '../types.js';

/** Thrown so that nothing is written, though the GM made no mistake. */
export class NobodyDrained extends Refusal {}

function resting(table: Table, whose: Whose): Character[] {
  if (whose.character !== undefined) return [requireCharacter(table, whose, 'rest')];
  return whose.player ? charactersOf(table, whose.player.id) : table.store.characters.at.all(table.channel);
}

export function rest(table: Table, whose: Whose): Recorded {
  requireGm(table, 'call a rest');
  const changes = resting(table, whose)
    .filter(({ drain, spent }) => drain > 0 || spent > 0)
    .map((character) =>
      changeTo(character, { drain: -character.drain, spent: -character.spent, secret: isConcealed(table, character) }),
    );
  if (changes.length === 0) {
    const who = whose.player || whose.character ? 'Nobody you named is' : 'Nobody is';
    throw new NobodyDrained(`${who} drained, so there is nothing to restore. /status shows who has what.`);
  }
  return record(table, requireRunning(table), { kind: 'rest', secret: changes.every(({ secret }) => secret), changes });
}
