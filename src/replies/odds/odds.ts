import { chanceToCast, odds } from '../../engine/dice/odds.js';
import type { Risk } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { diceCount, joined, signed } from '../../text/words.js';
import { type Field, type Message, message } from '../kit/reply.js';
import { COLORS, escaped, percent } from '../kit/text.js';
import { oddsPicture } from './picture.js';

/** Neighbouring levels that print alike share a line, so that 100 dice stay readable. */
function byLevel(risk: Risk): string {
  const runs: { first: number; last: number; shown: string }[] = [];
  for (let level = 1; level <= LIMITS.level.max; level++) {
    const chance = chanceToCast({ ...risk, level });
    if (chance === 0) break;
    const [run, shown] = [runs.at(-1), percent(chance, 1)];
    if (run?.shown === shown) run.last = level;
    else runs.push({ first: level, last: level, shown });
  }
  return runs
    .map(({ first, last, shown }) => `${first === last ? `Level ${first}` : `Levels ${first}–${last}`} · **${shown}**`)
    .join('\n');
}

function neighbour(name: string, risk: Risk, level: number, dice: number): Field[] {
  const modifier = risk.modifier + dice;
  const pool = risk.reservoir + modifier;
  if (pool < 0 || pool > LIMITS.dice.max) return [];
  const { cast, backfire } = odds({ ...risk, level, modifier });
  const value = pool === 0 ? 'No dice left to roll' : `${percent(cast, 1)} to cast · ${percent(backfire, 1)} backfire`;
  return [{ name, value }];
}

export function oddsReply(risk: Risk, secret: boolean): Message {
  const { level, reservoir, modifier, hlakme } = risk;
  const pool = Math.max(0, reservoir + modifier);
  const { cast, backfire, expectedDrain } = odds({ ...risk, level: level ?? 1 });
  const subject = joined(
    ', ',
    risk.spell && escaped(risk.spell),
    level === undefined ? 'each level' : `level ${level}`,
  );
  const working = joined(
    ' · ',
    `Reservoir ${reservoir}`,
    modifier !== 0 && `modifier ${signed(modifier)}`,
    `Hlákme ${hlakme}`,
  );
  const drain = expectedDrain.toFixed(1);
  const summary =
    pool === 0
      ? 'No dice to roll, so a cast would be refused. It takes a rest or bonus dice.'
      : level === undefined
        ? byLevel(risk)
        : cast === 0 && `Out of reach: the most this caster can make is ${hlakme + pool}.`;

  return message({
    private: secret || risk.private,
    embed: {
      author: risk.character,
      title: `Odds for ${subject}, on ${diceCount(pool)}`,
      color: COLORS.table,
      description: summary || undefined,
      fields: [
        ...(level === undefined ? [] : [{ name: 'Cast', value: percent(cast, 1), inline: true }]),
        { name: 'Backfire', value: percent(backfire, 1), inline: true },
        { name: 'Expected drain', value: `${drain} ${drain === '1.0' ? 'die' : 'dice'}`, inline: true },
        ...(level === undefined
          ? []
          : [...neighbour('One die more', risk, level, 1), ...neighbour('One die less', risk, level, -1)]),
      ],
      footer: working,
    },
    picture: pool === 0 ? undefined : oddsPicture(risk),
  });
}
