// This file lays out a cast or a roll, for every message that shows one.

import type { Verdict } from '../../engine/dice/casting.js';
import { drains, isSuccess, successesNeeded } from '../../engine/dice/casting.js';
import { totalOf } from '../../engine/dice/roll.js';
import { isForever, timeInWords } from '../../engine/time.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { CastEntry, DiceEntry, Entry, SecretRollNotice } from '../../game/journal/types.js';
import { count, diceCount, joined, listInWords, percent } from '../../text/words.js';
import { gaugeOf } from '../characters/stats.js';
import { changeText, pips } from '../characters/totals.js';
import { targetName } from '../fights/targets.js';
import { COLORS } from '../kit/colors.js';
import { excerpt, splitToFit } from '../kit/fitting.js';
import { type DiceKind, markDice, markUserText, reopenMarks } from '../kit/marks.js';
import { blockquote, bold, escaped, escapedWithMentions } from '../kit/markup.js';
import { casterName, playerName } from '../kit/people.js';
import type { Embed, Field } from '../kit/reply.js';
import { modifierBreakdown } from './modifiers.js';

const DICE_ON_ONE_LINE = 12;
const DESCRIPTION_GIST = 90;
/** Discord allows 1,024 characters in a field. The rest is kept for the marks around right-to-left text. */
const FIELD_LENGTH = 1010;
export const BACKFIRE_BANNER = '## 🟥🟥🟥 BACKFIRE 🟥🟥🟥';

export function successCount(successes: number): string {
  return count(successes, 'success', 'successes');
}

/** Returns a cast's headline. A cast that only spends points has no verdict, and always succeeds. */
export function verdictOf({ verdict }: CastEntry): string {
  const outcome = verdict?.cast === false ? 'Spell failed' : 'Spell cast';
  if (verdict?.backfire) return `💥 BACKFIRE · ${outcome}`;
  return `${verdict?.cast === false ? '💨' : '✨'} ${outcome}`;
}

export function footerOf({ scenario, number, secret, undone }: Entry | SecretRollNotice): string {
  return joined(' · ', markUserText(scenario), `#${number}`, secret && 'secret', undone && 'undone');
}

/** Names who rolled: the character, its player, a roll's target, and any GM who rolled for them. */
export function rollerOf(entry: DiceEntry): string {
  const { caster, player, forAnother, kind } = entry;
  const by = forAnother && `${kind === 'cast' ? 'cast' : 'rolled'} by ${escaped(playerName(player))}`;
  const roller = caster ? casterName(caster) : bold(playerName(player));
  return joined(', ', joined(' ', roller, kind === 'roll' && targetText(entry)), caster && by);
}

/** Describes what was cast, as in "Healing, level 5, 44 points". */
export function subjectOf({ spell, check, price }: CastEntry): string {
  return joined(
    ', ',
    spell && escaped(spell),
    check && `${spell ? 'level' : 'Level'} ${check.level}`,
    price && count(price.cost, 'point'),
  );
}

/** Names what a cast or a roll was aimed at, as in "on **Guard**". */
export function targetText({ kind, target }: DiceEntry): string | undefined {
  return target && `${kind === 'cast' ? 'on' : 'against'} ${targetName(target)}`;
}

export function durationText({ lasts }: CastEntry): string | undefined {
  if (lasts === undefined) return undefined;
  return isForever(lasts) ? 'permanent' : `lasts ${timeInWords(lasts)}`;
}

/** Classifies a die as a success, a miss or a six that drains. Sixes drain only in a cast, and are misses in a test. */
function kindOfDie(face: number, isCast: boolean): DiceKind {
  if (isSuccess(face)) return 'success';
  return isCast && drains(face) ? 'six' : 'miss';
}

/** Lists the dice of a cast or a test in the order that they were rolled, each marked with what it did. */
export function diceAsRolled({ kind, dice }: DiceEntry): string {
  return dice.map((face) => markDice(kindOfDie(face, kind === 'cast'), String(face))).join(' ');
}

/**
 * Shows the dice, grouped by what they did. Sixes form their own group only in a cast, which is when there is a
 * `verdict`.
 */
export function diceFaces(dice: readonly number[], verdict?: Verdict): Pick<Field, 'value' | 'words'> {
  const sorted = dice.toSorted((a, b) => a - b);
  const ofKind = (kind: DiceKind): number[] => sorted.filter((face) => kindOfDie(face, verdict !== undefined) === kind);
  const sixes = ofKind('six');
  const groups = [
    // A failed spell's successes get a neutral mark, because a green tick would suggest that it worked.
    { kind: 'success', mark: verdict?.cast === false ? '🔹' : '✅', some: ofKind('success') },
    { kind: 'miss', mark: '▫️', some: ofKind('miss') },
    { kind: 'six', mark: '🔻', some: sixes },
  ] as const;
  return {
    value: groups
      .flatMap(({ kind, mark, some }) => (some.length > 0 ? markDice(kind, `${mark} ${some.join(' ')}`) : []))
      .join(dice.length > DICE_ON_ONE_LINE ? '\n' : '\u2003'),
    words: joined(', with ', `rolled ${sorted.join(', ')}`, sixes.length > 0 && count(sixes.length, 'six', 'sixes')),
  };
}

function diceField({ check, verdict, dice }: CastEntry): Field[] {
  if (!verdict) return [];
  const needed = check && successesNeeded(check);
  const needs = needed !== undefined && `needs ${needed}${needed > dice.length ? ': out of reach' : ''}`;
  const name = `Dice · ${joined(', ', successCount(verdict.successes), needs)}`;
  return [{ name, ...diceFaces(dice, verdict), inline: true }];
}

function gaugeField(name: string, gauge?: Gauge): Field[] {
  if (!gauge) return [];
  const { before, after, max } = gauge;
  if (before === after) return [{ name, value: gaugeOf(after, max), inline: true }];
  return [
    {
      name,
      value: `${pips(after, max)} ${before} → ${after}`,
      words: `was ${before}, now ${after} of ${max}`,
      inline: true,
    },
  ];
}

export function hurtText({ hurt, target }: CastEntry): string | undefined {
  return hurt && target && `${targetName(target)}: ${changeText(hurt)}`;
}

export function damageFields(entry: CastEntry): Field[] {
  const { damage } = entry;
  if (!damage) return [];
  const taken = entry.target?.isCharacter === false ? 'It is not recorded against a character.' : hurtText(entry);
  return [
    { name: 'Damage', value: joined('\n', `${totalOf(damage)} · rolled ${markDice('pips', damage.join(' '))}`, taken) },
  ];
}

/**
 * Shows the row drawn from the backfire table. Escaping can double its length, so it may continue in a second field.
 */
export function drawnBackfireFields({ mishap }: CastEntry): Field[] {
  if (!mishap) return [];
  return reopenMarks(splitToFit(escapedWithMentions(mishap.text), FIELD_LENGTH)).map((value, index) => ({
    name: index === 0 ? `Backfire table · row ${mishap.row}` : '…',
    value,
  }));
}

export function oddsInBrief(chances: { cast: number; backfire: number }): string {
  return `${percent(chances.cast, 0)} to cast · ${percent(chances.backfire, 0)} backfire`;
}

export function colorOf({ verdict }: CastEntry): number {
  const outcome = verdict?.cast === false ? 'failed' : 'cast';
  return COLORS[verdict?.backfire ? (`${outcome}WithBackfire` as const) : outcome];
}

export function castEmbed(entry: CastEntry): Embed {
  const { pool, effects, description, note, narration, caster } = entry;
  const usedUp = effects.flatMap(({ name, casts }) => (casts === 1 ? escaped(name) : []));
  return {
    title: verdictOf(entry),
    color: colorOf(entry),
    description: joined(
      '\n',
      joined(' · ', rollerOf(entry), subjectOf(entry), targetText(entry), durationText(entry)),
      modifierBreakdown(pool ?? { effects }),
      usedUp.length > 0 && `${listInWords(usedUp, 'and')} ${usedUp.length === 1 ? 'is' : 'are'} now used up.`,
      description && blockquote(excerpt(description, DESCRIPTION_GIST)),
      note && escapedWithMentions(note),
      narration && `📜 ${escapedWithMentions(narration)}`,
    ),
    fields: [
      ...diceField(entry),
      ...gaugeField('Reservoir', caster.reservoir),
      ...gaugeField('Power', caster.power),
      ...drawnBackfireFields(entry),
      ...damageFields(entry),
    ],
    footer: footerOf(entry),
  };
}

export function restSize({ dice, points }: { dice: number; points: number }): string {
  // Both are zero for a rest that restored only what belongs to a rule that the table has stopped playing.
  return joined(' and ', dice > 0 && diceCount(dice), points > 0 && count(points, 'point')) || 'a little';
}

export function answerField({ answersCall }: { answersCall?: boolean }): Field[] {
  return answersCall ? [{ name: 'Call', value: 'This counts as the answer to the open call.' }] : [];
}
