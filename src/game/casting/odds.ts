// Works out a cast's odds, and a spell designer's budget, without changing anything.

import type { Character } from '../../store/characters/characters.js';
import { quote, Refusal } from '../../text/refusal.js';
import { joined, listInWords } from '../../text/words.js';
import { findCharacter, noSuchCharacter } from '../characters/choose.js';
import { newProfile, withStats } from '../characters/profile.js';
import { isHiddenHere, spellAndLevel } from '../spells/book.js';
import type { Budget } from '../spells/types.js';
import { playsElsewhere } from '../tables/channels.js';
import { requireRule } from '../tables/rules.js';
import type { Table } from '../tables/table.js';
import { asker } from '../tables/table.js';
import { PLAYS_ELSEWHERE } from '../tables/types.js';
import { audienceOf, resultOf, visibilityOf } from '../tables/visibility.js';
import { effectsOnCast } from '../time/effect-uses.js';
import type { Result } from '../types.js';
import { checkCast } from './check-cast.js';
import { casterPool } from './pool.js';
import type { CasterPool, CastOdds, CastOptions } from './types.js';

/**
 * Says which command is asking. In /cast a typed Pedhétl keeps the character's drain, and in /odds it stands for a
 * fresh caster.
 */
export type OddsCommand = 'cast' | 'odds';

function isAnyCaster({ pedhetl, hlakme }: CastOptions): boolean {
  return pedhetl !== undefined && hlakme !== undefined;
}

/** Returns a character's pool, with any stats that were typed in place of its own. */
export function poolWithTypedStats(
  table: Table,
  found: Character | undefined,
  order: CastOptions,
  asking: OddsCommand,
): CasterPool | undefined {
  const character = asking === 'odds' && isAnyCaster(order) ? undefined : found;
  const stats = {
    pedhetl: order.pedhetl ?? character?.pedhetl ?? null,
    hlakme: order.hlakme ?? character?.hlakme ?? null,
  };
  const drain = asking === 'odds' && order.pedhetl !== undefined ? 0 : (character?.drain ?? 0);
  return casterPool(stats, drain, order.modifier, effectsOnCast(table, character));
}

function isSecretCaster(table: Table, character: Character): boolean {
  const { name, figures } = visibilityOf(table, audienceOf(table), { character });
  return !name || !figures;
}

/**
 * True if the typed stats match the character's. Otherwise the odds are a what-if, and casting with them would
 * overwrite its stats.
 */
function areOwnStats(found: Character | undefined, order: CastOptions): boolean {
  if (!found) return order.character === undefined && order.player === undefined;
  return (
    !found.retired &&
    (['pedhetl', 'hlakme'] as const).every((stat) => (order[stat] ?? found[stat]) === (found[stat] ?? order[stat]))
  );
}

export function castOdds(table: Table, order: CastOptions): Result<CastOdds> {
  requireRule(table, 'dice');
  const found = findCharacter(table, order, 'seeCharacter');
  const { spell, level } = spellAndLevel(table, order);
  if (spell && level === undefined) {
    throw new Refusal(
      `${quote(spell.name)} has no level${spell.design ? ': it costs points and rolls no dice' : ' in the book'}. Add level for the odds of a roll.`,
    );
  }
  const isNamed = order.character !== undefined || order.player !== undefined;
  if (!found && isNamed && !isAnyCaster(order)) throw noSuchCharacter(table, order, 'seeCharacter');
  const character = isAnyCaster(order) ? undefined : found;
  const pool = poolWithTypedStats(table, found, order, 'odds');
  if (!pool) {
    const missing = (['pedhetl', 'hlakme'] as const).filter(
      (stat) => (order[stat] ?? character?.[stat] ?? null) === null,
    );
    const elsewhere = !found && playsElsewhere(table) && PLAYS_ELSEWHERE;
    throw new Refusal(
      joined(
        '\n',
        `The odds need ${listInWords(missing, 'and')}. For example: /odds level:5 pedhetl:5 hlakme:4`,
        elsewhere,
      ),
    );
  }

  const { modifier, pedhetl, hlakme } = order;
  const isPrivate =
    order.secret === true || (character && isSecretCaster(table, character)) || (spell && isHiddenHere(table, spell));
  const secret = isPrivate === true;
  // A channel with no table yet has its starter spells only in memory, without ids, so they go by name.
  const what = spell?.id ? { spell: spell.id } : { label: spell?.name ?? order.spell };
  const tap = { character: found?.id, ...what, level, modifier, pedhetl, hlakme, secret };
  const caster = withStats(found ?? newProfile(table, asker(table), {}), order);
  const { obstacle } = checkCast(table, { caster, spell, level, pool });
  // The button stays for a spell that is not learned yet, since it then offers to ask a GM.
  const isCastable =
    level !== undefined && pool.size > 0 && (obstacle ?? 'notLearned') === 'notLearned' && areOwnStats(found, order);
  return resultOf(!secret, () => ({
    ...pool,
    character: pedhetl === undefined ? character?.name : undefined,
    spell: spell?.name ?? order.spell,
    level,
    tap: isCastable ? tap : undefined,
  }));
}

/** Returns the Will of the asker's character, which is the default budget for a spell's design. */
export function willOf(table: Table): Result<Budget> | undefined {
  const character = findCharacter(table, {}, 'seeCharacter');
  const points = table.rules.points && character?.will;
  return points ? resultOf(!isSecretCaster(table, character), () => ({ points, isWill: true })) : undefined;
}
