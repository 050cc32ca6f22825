// How a cast or a roll looks, wherever it is shown.

import { countSuccesses, drains, isSuccess, successesNeeded } from '../../engine/dice/casting.js';
import { odds } from '../../engine/dice/odds.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { Entry, Roll } from '../../game/types.js';
import { count, diceCount, joined, signed } from '../../text/words.js';
import type { Embed, Field } from '../kit/reply.js';
import { blockquote, bold, COLORS, escaped, movement, percent, pips, playerName } from '../kit/text.js';

const DICE_ON_ONE_LINE = 12;

export function successCount(successes: number): string {
  return count(successes, 'success', 'successes');
}

/** A cast that only spends points cannot fail. */
export function verdictOf({ roll }: Entry): string {
  const outcome = roll?.cast === false ? 'Spell failed' : 'Spell cast';
  if (roll?.backfire) return `💥 BACKFIRE · ${outcome}`;
  return `${roll?.cast === false ? '💨' : '✨'} ${outcome}`;
}

export function footerOf({ scenario, number, secret, undone }: Entry): string {
  return joined(' · ', scenario, `#${number}`, secret && 'secret', undone && 'undone');
}

function diceField({ dice, kind }: Entry): Field {
  const sorted = dice.toSorted((a, b) => a - b);
  const isDrain = (face: number): boolean => kind === 'cast' && drains(face);
  const group = (mark: string, faces: number[]): string => joined(' ', faces.length > 0 && mark, faces.join(' '));
  const value = joined(
    dice.length > DICE_ON_ONE_LINE ? '\n' : '\u2003',
    group('✅', sorted.filter(isSuccess)),
    group(
      '▫️',
      sorted.filter((face) => !isSuccess(face) && !isDrain(face)),
    ),
    group('🔻', sorted.filter(isDrain)),
  );
  return { name: `Dice (${dice.length})`, value };
}

function checkOf(roll: Roll, pool: number): string {
  const { hlakme, successes, level } = roll;
  const sum = `Hlákme ${hlakme} + ${successCount(successes)} = ${hlakme + successes}, needs ${level}`;
  if (successesNeeded(roll) > pool) return `${sum}\nOut of reach: ${diceCount(pool)} can make ${hlakme + pool} at most`;
  return successes === 0 && hlakme >= level ? `${sum} and at least one success` : sum;
}

function gaugeField(name: string, gauge?: Gauge): Field[] {
  return gauge ? [{ name, value: `${pips(gauge.after, gauge.max)} ${movement(gauge)}` }] : [];
}

function rollFields(entry: Entry, roll: Roll): Field[] {
  const { sixes, successes } = roll;
  const backfire = `${sixes === 1 ? '1 six beats' : `${sixes} sixes beat`} ${successCount(successes)}`;
  return [
    diceField(entry),
    { name: 'Check', value: checkOf(roll, entry.dice.length) },
    ...(roll.backfire ? [{ name: 'Backfire', value: backfire }] : []),
  ];
}

export function oddsInBrief(chances: { cast: number; backfire: number }): string {
  return `${percent(chances.cast, 0)} to cast · ${percent(chances.backfire, 0)} backfire`;
}

function castEmbed(entry: Entry): Embed {
  const { roll, price, spell, changes } = entry;
  const [change] = changes;
  const player = playerName(entry.player);
  const outcome = roll?.cast === false ? 'failed' : 'cast';
  const subject = joined(
    ', ',
    spell && bold(spell),
    roll && `${spell ? 'level' : 'Level'} ${roll.level}`,
    price && count(price.cost, 'point'),
    roll && roll.modifier !== 0 && `modifier ${signed(roll.modifier)}`,
  );
  const chances = roll && odds({ level: roll.level, hlakme: roll.hlakme, reservoir: entry.dice.length });
  return {
    author: change?.character && change.character !== player ? `${change.character} · played by ${player}` : player,
    title: verdictOf(entry),
    color: COLORS[roll?.backfire ? (`${outcome}WithBackfire` as const) : outcome],
    description: joined(
      '\n',
      subject,
      entry.description && blockquote(entry.description),
      entry.note && escaped(entry.note),
    ),
    fields: [
      ...(roll ? rollFields(entry, roll) : []),
      ...gaugeField('Reservoir', change?.reservoir),
      ...gaugeField('Power', change?.power),
    ],
    footer: joined('\n', footerOf(entry), chances && `The odds were ${oddsInBrief(chances)}`),
  };
}

function rollEmbed(entry: Entry): Embed {
  const successes = countSuccesses(entry.dice);
  return {
    author: playerName(entry.player),
    title: `🎲 ${successCount(successes)}`,
    color: successes > 0 ? COLORS.cast : COLORS.failed,
    description: entry.note ? escaped(entry.note) : undefined,
    fields: [diceField(entry)],
    footer: footerOf(entry),
  };
}

export function diceEmbed(entry: Entry): Embed {
  return entry.kind === 'cast' ? castEmbed(entry) : rollEmbed(entry);
}
