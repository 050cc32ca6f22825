import { drains, isBackfire, judge } from '../../engine/dice/casting.js';
import { diceToRoll, isCondition } from '../../engine/dice/pool.js';
import { rollDamage, rollDice, totalOf } from '../../engine/dice/roll.js';
import { costOf, damageDiceOf, durationOf } from '../../engine/points/spell.js';
import type { Character, Profile } from '../../store/characters/characters.js';
import type { BookSpell } from '../../store/spells/spells.js';
import type { EffectRow } from '../../store/time/effects.js';
import { LIMITS } from '../../text/limits.js';
import { fold, noLongerThan, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { drawFromBackfireTable } from '../backfires/backfire-table.js';
import { countAnswer } from '../calls/counting.js';
import { charactersOf, findCharacter, noSuchCharacter, otherPlayersCharacterRefusal } from '../characters/choose.js';
import { changeCharacter } from '../characters/journalled.js';
import {
  addOwnCharacter,
  fixedStatChanged,
  givesStats,
  newProfile,
  statsDiffer,
  wasChosenByDefault,
  withStats,
} from '../characters/profile.js';
import type { CharacterEdited, GivenStats } from '../characters/types.js';
import { characterNewsOf, characterResult, optionsNaming } from '../characters/views.js';
import { findTarget, nameOfTarget, nearMissOf } from '../fights/targets.js';
import type { Target } from '../fights/types.js';
import type { TotalsChange } from '../journal/changes.js';
import { recordCast } from '../journal/record.js';
import { spellAndLevel } from '../spells/book.js';
import { playsElsewhere } from '../tables/channels.js';
import { may } from '../tables/permissions.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { isSecretRoll } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { asker, hasOnlyGmReaders, mustExist, withSaltIfSecret, withSubRequest } from '../tables/table.js';
import { resultOf, visibilityOf } from '../tables/visibility.js';
import { effectsOnCast } from '../time/effect-uses.js';
import { putInForce, requireSpaceInForce } from '../time/in-force.js';
import type { Result } from '../types.js';
import type { CastNeeds } from './check-cast.js';
import { checkCast } from './check-cast.js';
import { loadDraft, saveDraft, takeDraft } from './drafts.js';
import { casterPool } from './pool.js';
import { CannotCast, notCalledFor, refusalFor } from './refusals.js';
import type { CasterPool, CastMade, CastOptions, CastResult, NotLearned, StatsForm } from './types.js';

/** Everything that a cast would involve, worked out before anything is saved. */
interface Plan extends CastNeeds {
  readonly spell?: BookSpell;
  readonly level?: number;
  readonly was?: Character;
  readonly profile: Profile;
  readonly effects: readonly EffectRow[];
  readonly pool?: CasterPool;
  readonly target?: Target;
}

function casterFor(table: Table, order: CastOptions): Pick<Plan, 'was' | 'profile'> {
  const was = findCharacter(table, order, 'cast');
  if (!was) {
    if (order.player && order.player.id !== table.seat.user) throw noSuchCharacter(table, order, 'cast');
    // An unknown name creates a character only if stats come with it, or if the asker is a newcomer. Otherwise it is
    // probably a typo.
    if (
      order.character !== undefined &&
      !givesStats(order) &&
      (charactersOf(table).length > 0 || otherPlayersCharacterRefusal(table, order))
    ) {
      throw noSuchCharacter(table, order, 'cast', 'To create it, use /character create.');
    }
    const how = { name: order.character, inSecret: order.secret, byDice: true };
    return { profile: withStats(newProfile(table, asker(table), how), order) };
  }
  const profile = withStats(was, order);
  const fixed = fixedStatChanged(was, profile);
  if (!fixed) return { was, profile };
  const whose = was.user === table.seat.user ? '' : `, ${quote(was.playerName)}’s character,`;
  const instead = was.pedhetl === profile.pedhetl ? '' : ', and use modifier for extra dice';
  throw new Refusal(`${quote(was.name)}${whose} has a ${fixed}, and that is fixed.`, {
    typed: `Leave it out of /cast${instead}. A GM can correct it with /character edit.`,
    tapped: 'A GM can correct it with Edit, on its sheet.',
    place: 'sheet',
  });
}

function plan(table: Table, order: CastOptions): Plan {
  const { spell, level } = spellAndLevel(table, order.isLabel ? { level: order.level } : order);
  if (!spell && level === undefined) {
    const needs = table.rules.dice
      ? 'Give a level, or a spell from the book.'
      : 'Give a spell from the book, since spells are paid for at this table.';
    throw new CannotCast(`${needs} Your sheet shows what you can cast.`);
  }
  if (!spell && order.spell !== undefined) requireVisibleName(noLongerThan('spell', order.spell, LIMITS.name));
  const { was, profile } = casterFor(table, order);
  const effects = effectsOnCast(table, was);
  const pool = casterPool(profile, was?.drain ?? 0, order.modifier, effects);
  const needs = checkCast(table, { caster: profile, spell, level, pool, isCalledFor: table.hasOpenCalls });
  const refusal = refusalFor(table, needs.obstacle, profile, spell);
  if (refusal) throw refusal;
  return { spell, level, was, profile, effects, pool, target: findTarget(table, order.target), ...needs };
}

function formFor(
  table: Table,
  { spell, was, profile, missing, target }: Plan,
  order: CastOptions,
  draft: number,
): StatsForm {
  const typed = { ...order, spell: spell?.name ?? order.spell, target: nameOfTarget(target) };
  return { draft, character: profile.name, order: typed, missing, playsElsewhere: !was && playsElsewhere(table) };
}

function save(table: Table, was: Character | undefined, profile: Profile): Character {
  // The cast's own entry takes the request's id, so the entry for a changed stat needs another.
  return was ? changeCharacter(withSubRequest(table, 0), was, profile) : addOwnCharacter(table, profile);
}

/**
 * Saves the caster, so that a request to learn the spell can name it. A new Hlákme is not saved, because no cast
 * announces it.
 */
function notLearned(table: Table, { was, profile }: Plan, { id, name }: BookSpell): NotLearned {
  const character = save(table, was, { ...profile, hlakme: was?.hlakme ?? profile.hlakme });
  return {
    kind: 'notLearned',
    spell: { id, name },
    character: character.id,
    address: optionsNaming(table, character),
    saved: characterResult(table, character, was),
    mayTeach: may(table, 'writeBook'),
  };
}

/** Returns a cast's changes: its caster's, and the damage that its target takes, who may be the caster too. */
function withDamageTaken(caster: TotalsChange, target: Character | undefined, damage: number): TotalsChange[] {
  if (!target || damage === 0) return [caster];
  if (target.id === caster.character.id) return [{ ...caster, damage }];
  return [caster, { character: target, drain: 0, spent: 0, damage, isTarget: true }];
}

function perform(
  asked: Table,
  order: CastOptions,
  planned: Plan,
  character: Character,
): Pick<CastMade, 'recorded' | 'dropped' | 'answersCall'> {
  const { spell, level, target } = planned;
  const rolls = level !== undefined;
  const table = withSaltIfSecret(asked, isSecretRoll(asked, character, order.secret));
  const scenario = runningOrNewScenario(table);
  const duration = spell ? durationOf(spell) : 0;
  if (spell && duration > 0) requireSpaceInForce(table, scenario, character, spell.id, target);
  const spent = (spell && costOf(spell)) || 0;
  const effects = planned.effects.filter((effect) => rolls || isCondition(effect));
  const pool = rolls ? planned.pool : undefined;
  const dice = pool ? rollDice(scenario.secret, table.seat.request, diceToRoll(pool)) : [];
  const drain = Math.min(pool?.reservoir ?? 0, dice.filter(drains).length);
  const hasFailed = pool && level !== undefined && !judge(dice, { hlakme: pool.hlakme, level }).cast;
  const seconds = hasFailed ? 0 : duration;
  const damageDice = spell && target && !hasFailed ? damageDiceOf(spell) : 0;
  const damage = damageDice > 0 ? rollDamage(scenario.secret, table.seat.request, damageDice) : undefined;
  const recorded = recordCast(table, scenario, character, {
    kind: 'cast',
    inSecret: order.secret,
    dice,
    level,
    modifier: order.modifier,
    effects,
    spell: order.spell,
    fromBook: spell,
    design: spell?.design,
    lasts: seconds || null,
    mishap: isBackfire(dice) ? drawFromBackfireTable(table, scenario) : undefined,
    note: order.note,
    target,
    damage,
    changes: withDamageTaken({ character, drain, spent }, target?.character, totalOf(damage ?? [])),
  });
  const entry = recorded.forAsker.id;
  const answersCall = countAnswer(table, entry, character, order.call);
  // Only a recorded cast can be matched against the open calls. If it answers none, this refusal rolls it back.
  if (
    table.hasOpenCalls &&
    !answersCall &&
    !order.call &&
    checkCast(table, { caster: character, spell, level }).obstacle === 'notCalled'
  )
    throw notCalledFor();
  if (seconds === 0) return { recorded, answersCall };
  const lasting = { entry, character: character.id, seconds };
  return { recorded, answersCall, dropped: putInForce(table, scenario, lasting) };
}

/**
 * Announces a caster that the cast has made or changed. It shows no totals, so `caster` may be from before the dice.
 */
function casterNews(table: Table, order: CastOptions, caster: Character, was?: Character): Result<CharacterEdited> {
  // The cast may have made a secret name public.
  const now = caster.secretName ? mustExist(table.store.characters.byId.get(table.id, caster.id)) : caster;
  const isUnasked = was && was.hlakme !== null && was.hlakme !== now.hlakme && wasChosenByDefault(table, order, was);
  return resultOf(visibilityOf(table, 'channel', { character: now }).figures, (audience) => ({
    wasUnasked: isUnasked,
    ...characterNewsOf(table, audience, now, was && { ...was, secretName: now.secretName }),
  }));
}

export function cast(table: Table, order: CastOptions): CastResult {
  const planned = plan(table, order);
  const { spell, was, profile, obstacle } = planned;
  if (obstacle === 'noStats')
    return { kind: 'needsStats', form: formFor(table, planned, order, saveDraft(table, order, was)) };
  if (spell && obstacle === 'notLearned') return notLearned(table, planned, spell);

  const character = save(table, was, profile);
  const { recorded, dropped, answersCall } = perform(table, order, planned, character);
  const caster = !was || statsDiffer(was, character) ? casterNews(table, order, character, was) : undefined;
  // Autocomplete puts a spell's level and price after its name, and a phone may send all of that.
  const typedFigures = (order.level ?? order.hlakme) !== undefined || fold(order.spell ?? '') !== spell?.key;
  const hidesTyped = (caster && !caster.forChannel) || (recorded.forChannel?.hiddenSpell && typedFigures);
  return {
    kind: 'cast',
    recorded,
    dropped,
    answersCall,
    caster,
    nearMiss: nearMissOf(table, recorded.forAsker.target),
    wasTypedSecret: hidesTyped === true && !hasOnlyGmReaders(table),
  };
}

export function statsForm(table: Table, draft: number): StatsForm {
  const order = loadDraft(table, draft);
  const planned = plan(table, order);
  if (planned.obstacle !== 'noStats')
    throw new Refusal('Those stats are saved by now.', {
      typed: 'Type your /cast again.',
      tapped: 'Cast it again.',
      place: 'sheet',
    });
  return formFor(table, planned, order, draft);
}

export function castFromForm(table: Table, draft: number, given: GivenStats): CastResult {
  return cast(table, { ...takeDraft(table, draft), ...given });
}
