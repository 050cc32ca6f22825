// This file works out the data for the odds chart, and describes the same data in words and text bars.

import { chanceToCast, forecast, odds } from '../../engine/dice/odds.js';
import { poolAfterCasts } from '../../engine/dice/pool.js';
import type { CastOdds } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { percent } from '../../text/words.js';
import type { Picture } from '../kit/reply.js';
import type { ChartData, LevelBar } from './chart.js';

const CASTS_AHEAD = 5;
const WORTH_A_BAR = 0.005;
const BAR_WIDTH = 20;

/**
 * Makes a bar for each level in the range where the chance falls away, and always one for the level that was asked
 * about.
 */
function levelBars(asked: CastOdds): LevelBar[] {
  const all = Array.from({ length: LIMITS.level.max }, (_, index) => {
    const level = index + 1;
    return { level, chance: chanceToCast({ ...asked, level }), isAsked: level === asked.level };
  });
  const easiest = Math.min(all[0]?.chance ?? 0, 1 - WORTH_A_BAR);
  const first = all.findLast(({ chance }) => chance >= easiest)?.level ?? 1;
  const last = all.find(({ chance }) => chance < WORTH_A_BAR)?.level ?? LIMITS.level.max;
  return all.filter(({ level, isAsked }) => isAsked || (level >= first - 1 && level <= last));
}

export function chartData(asked: CastOdds): ChartData {
  // If no level was asked about, the forecast uses the hardest level that a single success casts.
  const level = asked.level ?? asked.hlakme + 1;
  const attempt = { ...asked, level };
  const outlooks = forecast(attempt, CASTS_AHEAD, (made) => poolAfterCasts(asked, made, asked.reservoir).modifier);
  return { level, levels: levelBars(asked), backfire: odds(attempt).backfire, outlooks };
}

function bar(share: number, width: number): string {
  const filled = Math.round(share * width);
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}

function textBars({ level, levels, backfire, outlooks }: ChartData, { reservoir }: CastOdds): string[] {
  const row = (label: string, chance: number): string =>
    `${label.padEnd(10)}${bar(chance, BAR_WIDTH)} ${percent(chance, 1).padStart(6)}`;
  return [
    'Chance to cast, by level',
    ...levels.map((each) => `${row(`Level ${each.level}`, each.chance)}${each.isAsked ? ' ◀' : ''}`),
    row('Backfire', backfire),
    '',
    `Casting level ${level} again and again: chance, and average reservoir`,
    ...outlooks.map(({ casts, cast, meanReservoir }) => {
      const dice = `${bar(meanReservoir / (reservoir || 1), BAR_WIDTH / 2)} ${meanReservoir.toFixed(1)}`;
      return `${row(casts === 0 ? 'Now' : `After ${casts}`, cast)}  ${dice}`;
    }),
  ];
}

function altText({ level, levels, backfire, outlooks }: ChartData): string {
  const ends = [levels[0], levels.at(-1)].map((each) => `${percent(each?.chance ?? 0, 0)} at level ${each?.level}`);
  const dice = outlooks.map(({ meanReservoir }) => meanReservoir.toFixed(1)).join(', ');
  const chances = outlooks.map(({ cast }) => percent(cast, 0)).join(', ');
  return (
    `Two charts. The chance to cast goes from ${ends.join(' to ')}, with a ${percent(backfire, 0)} risk of backfire. ` +
    `Over the next ${CASTS_AHEAD} casts at level ${level}, the average reservoir goes ${dice}, and the chance to cast ${chances}.`
  );
}

export function oddsPicture(asked: CastOdds): Picture {
  const data = chartData(asked);
  return { name: 'odds.png', alt: altText(data), lines: () => textBars(data, asked) };
}
