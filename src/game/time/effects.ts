// This file holds effects: conditions, and dice that a GM gives or takes for a while, on everyone or on one character.

import type { Lasts } from '../../engine/time.js';
import type { Character } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import type { EffectRow } from '../../store/time/effects.js';
import { LIMITS } from '../../text/limits.js';
import { fold, requireVisibleName } from '../../text/names.js';
import { quote, Refusal, unlessRefused, WrongValues } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { asTyped, formatNumber } from '../../text/words.js';
import { chooseCharacter, retiredRefusal } from '../characters/choose.js';
import type { CharacterChoice } from '../characters/types.js';
import { casterNameOf, seeEffect } from '../characters/views.js';
import { changesNaming } from '../journal/changes.js';
import type { EffectDetail } from '../journal/details.js';
import { writeEntry } from '../journal/record.js';
import { may, permit } from '../tables/permissions.js';
import { runningOrNewScenario, runningOrPlaceholderScenario } from '../tables/scenarios.js';
import { mustExist, type Table } from '../tables/table.js';
import { resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { effectsOwnedBy } from './effect-uses.js';
import type { EffectNews } from './types.js';

interface Aim extends CharacterChoice {
  readonly name: string;
}

function targetOf(table: Table, aim: Aim): Character | undefined {
  permit(table, 'setEffects');
  return aim.player || aim.character !== undefined ? chooseCharacter(table, aim, 'setEffects') : undefined;
}

function effectNews(table: Table, kind: EffectNews['kind'], effect: EffectRow, on?: Character): Result<EffectNews> {
  const [shown] = seeEffect(table, 'channel', effect, on);
  return resultOf(shown !== undefined, (audience) => ({
    kind,
    effect: shown ?? mustExist(seeEffect(table, 'asker', effect, on)[0]),
    on: on && casterNameOf(table, on, audience),
    isIdle: !table.rules.dice && effect.dice !== 0 && !effect.tests,
  }));
}

function requireSpaceOn(table: Table, on?: { readonly id: number }): void {
  const counts = new Map(table.store.effects.countByCharacter.all(table.id));
  if ((counts.get(on?.id ?? null) ?? 0) >= LIMITS.effects) {
    throw new Refusal(
      on
        ? `A character has at most ${LIMITS.effects} effects.`
        : `A table has at most ${LIMITS.effects} effects on everyone.`,
      { typed: 'End one with /effect remove.', tapped: 'End one first.', place: 'panelEffects' },
    );
  }
  if ([...counts.values()].reduce((sum, each) => sum + each, 0) >= LIMITS.effectsATable) {
    throw new Refusal(`A table has at most ${formatNumber(LIMITS.effectsATable)} effects in all.`, {
      typed: 'End some with /effect remove.',
      tapped: 'End some first.',
      place: 'panelEffects',
    });
  }
}

function journalEffect(table: Table, on: Character | undefined, done: EffectDetail & { name: string }): void {
  const detail = { ...done, slot: `${on?.id ?? 'everyone'}/${fold(done.name)}` };
  writeEntry(table, runningOrPlaceholderScenario(table), { kind: 'effect', detail, changes: changesNaming(on) });
}

/** Ends the effects in `ending` and brings back those in `returning`, when `entry` is undone or redone. */
export function endAndRestoreEffects(
  table: Table,
  entry: number,
  ending: readonly number[],
  returning: readonly number[],
): void {
  const { effects, journal } = table.store;
  const bearer = journal.caster.get(entry);
  if (ending.length === 0) requireSpaceOn(table, bearer && { id: bearer.character });
  for (const id of ending) effects.remove.run(id);
  for (const id of returning) effects.restore.run(id);
}

export function addEffect(
  table: Table,
  options: Aim & { dice?: number; casts?: number; lasts?: Lasts; tests?: boolean },
): Result<EffectNews> {
  const { effects } = table.store;
  const on = targetOf(table, options);
  const { name, dice = 0, casts = null, lasts } = options;
  if (on?.retired) throw retiredRefusal(on);
  if (options.dice === 0) {
    throw new WrongValues(
      `An effect of 0 dice does nothing. Give dice from ${LIMITS.modifier.min} to ${LIMITS.modifier.max}, or leave dice out for a plain condition.`,
      ['dice'],
      { typed: 'To end one, use /effect remove.' },
    );
  }
  if (options.tests && dice === 0)
    throw new Refusal('A condition has no dice to apply to tests. Add dice, such as -1, or leave tests out.');
  const scenario = lasts === 'permanent' ? null : runningOrNewScenario(table).id;
  const [character, key] = [on?.id ?? null, fold(requireVisibleName(name))];
  const namesake = effectsOwnedBy(table, on).find((effect) => effect.key === key);
  if (!namesake) requireSpaceOn(table, on);
  const removed = effects.removeNamesakes.all({ table: table.id, scenario, character, key });
  const added = effects.add.run(table.id, {
    scenario,
    character,
    name,
    key,
    dice,
    tests: flag(options.tests),
    casts,
    left: lasts === 'permanent' ? null : (lasts ?? null),
  });
  const [began, ended] = [[idOf(added)], removed.map(({ id }) => id)];
  journalEffect(table, on, {
    action: 'added',
    name,
    dice,
    tests: options.tests || undefined,
    casts: options.casts,
    lasts,
    began,
    ended,
  });
  const here = namesake && (namesake.scenario === null ? 'replacedPermanent' : 'replaced');
  const kind = removed.some(({ wasPaused }) => wasPaused) ? 'replacedPaused' : (here ?? 'added');
  return effectNews(table, kind, mustExist(effectsOwnedBy(table, on).at(-1)), on);
}

export function removeEffect(table: Table, aim: Aim): Result<EffectNews> {
  const { store, id } = table;
  const on = targetOf(table, aim);
  const key = fold(aim.name);
  const candidates = effectsOwnedBy(table, on);
  const effect = candidates.find((each) => each.key === key);
  if (effect) {
    store.effects.remove.run(effect.id);
    journalEffect(table, on, {
      action: 'removed',
      name: effect.name,
      dice: effect.dice,
      began: [],
      ended: [effect.id],
    });
    return effectNews(table, 'removed', effect, on);
  }
  const elsewhere = store.effects.named.get(id, key);
  const bearer = elsewhere?.character ? store.characters.byId.get(id, elsewhere.character) : undefined;
  const fix = elsewhere
    ? ` It is on ${bearer ? quote(bearer.name) : 'everyone'}: /effect remove ${asTyped({ name: elsewhere.name, character: bearer?.name })}`
    : `${didYouMean(candidates, aim.name)} /effect list shows them all.`;
  throw new Refusal(`No effect called ${quote(aim.name)} is on ${on ? quote(on.name) : 'the whole table'}.${fix}`);
}

export function suggestEffects(table: Table, typed: string, whose: CharacterChoice): string[] {
  if (!may(table, 'setEffects')) return [];
  const on = unlessRefused(() => targetOf(table, { ...whose, name: typed }));
  const effects = on ? effectsOwnedBy(table, on) : table.store.effects.first.all(table.id, LIMITS.effectsATable);
  return [...new Set(search(effects, typed).map(({ name }) => name))];
}
