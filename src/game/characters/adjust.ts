import { remaining } from '../../engine/dice/casting.js';
import { quote, Refusal, WrongValues } from '../../text/refusal.js';
import { formatNumber, joined } from '../../text/words.js';
import { recordEntry } from '../journal/record.js';
import type { AdjustEntry, EntryResult } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import { requireRule } from '../tables/rules.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { mustExist, type Table } from '../tables/table.js';
import { chooseCharacter, partyCharacters } from './choose.js';
import type { CharacterChoice } from './types.js';

interface Adjustment extends CharacterChoice {
  readonly reservoir?: number;
  readonly power?: number;
  readonly damage?: number;
  readonly reason?: string;
}

/** Returns the change in `used` that moves what is left by `amount`, stopping at empty and at full. */
export function clampedChange(max: number, used: number, amount: number): number {
  const before = remaining(max, used);
  const after = Math.min(max, Math.max(0, before + amount));
  return after === before ? 0 : max - after - used;
}

export function adjust(table: Table, options: Adjustment): EntryResult<AdjustEntry> {
  permit(table, 'adjust');
  const { reservoir = 0, power = 0, damage: hurts = 0 } = options;
  if (reservoir === 0 && power === 0 && hurts === 0) {
    const { dice, points } = table.rules;
    throw new WrongValues('Give an amount:', ['reservoir', 'power', 'damage'], {
      typed: `${joined(', ', dice && 'reservoir:-2 drains two dice', points && 'power:10 restores ten points')}, and damage:4 hurts.`,
      tapped: 'a positive or a negative number.',
    });
  }
  if (reservoir !== 0) requireRule(table, 'dice');
  if (power !== 0) requireRule(table, 'points');
  if (options.player === undefined && options.character === undefined) {
    throw new Refusal('Say whom to adjust, with player or character.');
  }
  const character = chooseCharacter(table, options, 'adjust');
  const { name, pedhetl, will } = character;
  if ((reservoir !== 0 && pedhetl === null) || (power !== 0 && will === null)) {
    const stat = reservoir !== 0 && pedhetl === null ? 'Pedhétl, so no reservoir' : 'Will, so no power points';
    throw new Refusal(`${quote(name)} has no ${stat}.`, {
      typed: 'Give it with /character edit first.',
      tapped: 'Give it one with Edit, on its sheet.',
      place: 'panelCharacter',
    });
  }

  const drain = clampedChange(pedhetl ?? 0, character.drain, reservoir);
  const spent = clampedChange(will ?? 0, character.spent, power);
  const damage = Math.max(hurts, -character.damage);
  if (drain === 0 && spent === 0 && damage === 0) {
    if (reservoir === 0 && power === 0)
      throw new Refusal(`That changes nothing: ${quote(name)} has no damage to heal. A positive amount hurts.`);
    const [max, used] = reservoir === 0 ? [will ?? 0, character.spent] : [pedhetl ?? 0, character.drain];
    throw new Refusal(
      `That changes nothing: ${quote(name)} is already at ${formatNumber(remaining(max, used))} of ${formatNumber(max)}. ` +
        'A negative amount drains, and a positive one restores.',
    );
  }
  const changes = [{ character, drain, spent, damage }];
  return recordEntry(table, runningOrNewScenario(table), { kind: 'adjust', note: options.reason, changes });
}

/** Gives dice to every character in the party, or takes them away, in one entry. */
export function adjustParty(table: Table, reservoir: number): EntryResult<AdjustEntry> {
  permit(table, 'adjust');
  requireRule(table, 'dice');
  const changes = partyCharacters(table).flatMap(({ id }) => {
    const character = mustExist(table.store.characters.byId.get(table.id, id));
    const drain = clampedChange(character.pedhetl ?? 0, character.drain, reservoir);
    return drain === 0 ? [] : { character, drain, spent: 0 };
  });
  if (changes.length > 0) return recordEntry(table, runningOrNewScenario(table), { kind: 'adjust', changes });
  throw new Refusal(
    `That changes nothing: nobody in the party has a die to ${reservoir < 0 ? 'lose' : 'regain'}. For an NPC, choose it first.`,
  );
}
