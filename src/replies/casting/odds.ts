import { chanceToCast, odds } from '../../engine/dice/odds.js';
import { buildPool } from '../../engine/dice/pool.js';
import type { CastOdds } from '../../game/casting/types.js';
import type { Result } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { diceCount, joined, percent } from '../../text/words.js';
import { toAudience } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { ID_LENGTH } from '../kit/control.js';
import { clip } from '../kit/fitting.js';
import { bold, escaped } from '../kit/markup.js';
import type { Button, Message, MessageBody } from '../kit/reply.js';
import { CAST_ODDS } from './controls.js';
import { modifierBreakdown } from './modifiers.js';
import { oddsPicture } from './picture.js';

/**
 * Lists the chance of casting each level. Neighbouring levels with the same chance share a line, so that the list stays
 * short even for 100 dice.
 */
function byLevel(asked: CastOdds): string {
  const runs: { first: number; last: number; shown: string }[] = [];
  for (let level = 1; level <= LIMITS.level.max; level++) {
    const chance = chanceToCast({ ...asked, level });
    if (chance === 0) break;
    const [run, shown] = [runs.at(-1), percent(chance, 1)];
    if (run?.shown === shown) run.last = level;
    else runs.push({ first: level, last: level, shown });
  }
  return runs
    .map(({ first, last, shown }) => `${first === last ? `Level ${first}` : `Levels ${first}–${last}`} · **${shown}**`)
    .join('\n');
}

function neighbour(name: string, asked: CastOdds, level: number, dice: number): string | undefined {
  const other = buildPool(asked.reservoir, asked.own + dice, asked.effects);
  if (other.size === asked.size) return undefined;
  const { cast, backfire } = odds({ ...asked, ...other, level });
  return `${name}: ${other.size === 0 ? 'no dice left to roll' : `${percent(cast, 1)} to cast · ${percent(backfire, 1)} backfire`}`;
}

/** Builds the Cast button under the odds. A spell's label is shortened if it would not fit in the button's id. */
function castButton(asker: string, { tap, level }: CastOdds): Button[] {
  if (!tap || level === undefined) return [];
  const state = { ...tap, asker, level, secret: tap.secret === true };
  const space = ID_LENGTH - CAST_ODDS.id({ ...state, label: undefined }).length;
  return [CAST_ODDS.button('Cast', { ...state, label: tap.label && clip(tap.label, Math.max(space, 1)) }, 'primary')];
}

function oddsBody(asked: CastOdds, asker: string): MessageBody {
  const { level, reservoir, size, hlakme } = asked;
  const { cast, backfire, expectedDrain } = odds({ ...asked, level: level ?? 1 });
  const subject = joined(
    ', ',
    asked.spell && escaped(asked.spell),
    level === undefined ? 'each level' : `level ${level}`,
  );
  const drain = expectedDrain.toFixed(1);
  const summary =
    size === 0
      ? 'No dice to roll, so a cast would be refused. It takes a rest or bonus dice.'
      : level === undefined
        ? byLevel(asked)
        : cast === 0 && `Out of reach: the most this caster can make is ${hlakme + size}.`;
  const working = joined(
    ' · ',
    asked.character && bold(asked.character),
    `Reservoir ${reservoir}`,
    `Hlákme ${hlakme}`,
    modifierBreakdown(asked),
  );

  return {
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
          : joined('\n', neighbour('One die more', asked, level, 1), neighbour('One die less', asked, level, -1)),
    },
    picture: size === 0 ? undefined : oddsPicture(asked),
    buttons: castButton(asker, asked),
  };
}

export function oddsReply(result: Result<CastOdds>, asker: string): Message {
  return toAudience(result, (asked) => oddsBody(asked, asker));
}
