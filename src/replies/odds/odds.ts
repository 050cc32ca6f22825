import { attemptOf } from '../../engine/dice/attempt.js';
import { chanceToCast, odds } from '../../engine/dice/odds.js';
import type { Risk } from '../../game/play/types.js';
import { LIMITS } from '../../text/limits.js';
import { diceCount, joined } from '../../text/words.js';
import { ID_LENGTH } from '../kit/control.js';
import { type Button, type Message, message } from '../kit/reply.js';
import { bold, COLORS, clip, escaped, modifierParts, percent } from '../kit/text.js';
import { CAST_ODDS } from '../play/controls.js';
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

function neighbour(name: string, risk: Risk, level: number, dice: number): string | undefined {
  const other = attemptOf(risk.reservoir, risk.own + dice, risk.effects);
  if (other.size === risk.size) return undefined;
  const { cast, backfire } = odds({ ...risk, ...other, level });
  return `${name}: ${other.size === 0 ? 'no dice left to roll' : `${percent(cast, 1)} to cast · ${percent(backfire, 1)} backfire`}`;
}

/** A label that would not fit in the button's id is cut short. */
function castButton(asker: string, { tap, level }: Risk): Button[] {
  if (!tap || level === undefined) return [];
  const state = { ...tap, asker, level, secret: tap.secret === true };
  const room = ID_LENGTH - CAST_ODDS.id({ ...state, label: undefined }).length;
  return [CAST_ODDS.button('Cast', { ...state, label: tap.label && clip(tap.label, Math.max(room, 1)) }, 'primary')];
}

export function oddsReply(risk: Risk, asker: string): Message {
  const { level, reservoir, size, hlakme } = risk;
  const { cast, backfire, expectedDrain } = odds({ ...risk, level: level ?? 1 });
  const subject = joined(
    ', ',
    risk.spell && escaped(risk.spell),
    level === undefined ? 'each level' : `level ${level}`,
  );
  const drain = expectedDrain.toFixed(1);
  const summary =
    size === 0
      ? 'No dice to roll, so a cast would be refused. It takes a rest or bonus dice.'
      : level === undefined
        ? byLevel(risk)
        : cast === 0 && `Out of reach: the most this caster can make is ${hlakme + size}.`;
  const working = joined(
    ' · ',
    risk.character && bold(risk.character),
    `Reservoir ${reservoir}`,
    `Hlákme ${hlakme}`,
    modifierParts(risk),
  );

  return message({
    private: risk.private,
    embed: {
      title: `Odds for ${subject}, on ${diceCount(size)}`,
      color: COLORS.table,
      description: joined('\n', working, summary),
      fields: [
        ...(level === undefined ? [] : [{ name: 'Cast', value: percent(cast, 1), inline: true }]),
        { name: 'Backfire', value: percent(backfire, 1), inline: true },
        { name: 'Expected drain', value: `${drain} ${drain === '1.0' ? 'die' : 'dice'}`, inline: true },
      ],
      footer:
        level === undefined
          ? undefined
          : joined('\n', neighbour('One die more', risk, level, 1), neighbour('One die less', risk, level, -1)),
    },
    picture: size === 0 ? undefined : oddsPicture(risk),
    buttons: castButton(asker, risk),
  });
}
