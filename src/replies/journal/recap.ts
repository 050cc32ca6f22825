import type { CasterTally, CastWithChance, Recap } from '../../game/journal/types.js';
import { count, diceCount, formatNumber, joined, percent } from '../../text/words.js';
import { rollerOf, subjectOf } from '../casting/dice.js';
import { COLORS } from '../kit/colors.js';
import { excerpt } from '../kit/fitting.js';
import { escaped, escapedWithMentions } from '../kit/markup.js';
import { listPage, type PageButtonMaker } from '../kit/pages.js';
import { casterName } from '../kit/people.js';
import { type Field, type Message, message } from '../kit/reply.js';
import { RECAP } from './controls.js';

const NARRATION_GIST = 200;

function tallyLine(tally: CasterTally): string {
  const { casts, hasRolled, backfires, diceLost, pointsSpent, damageTaken } = tally;
  const figures = joined(
    ', ',
    casts > 0 && count(casts, 'cast'),
    hasRolled && `${count(backfires, 'backfire')}, ${diceCount(diceLost)} lost`,
    pointsSpent > 0 && `${count(pointsSpent, 'point')} spent`,
    damageTaken > 0 && `${formatNumber(damageTaken)} damage taken`,
  );
  return `${casterName(tally)}: ${figures}`;
}

function luckField(name: string, outcome: string, lucky?: CastWithChance): Field[] {
  if (!lucky) return [];
  const { entry, chance } = lucky;
  const value = `#${entry.number} ${rollerOf(entry)} · ${subjectOf(entry)}: ${outcome} odds of ${percent(chance, 0)}`;
  return [{ name, value }];
}

function narrationFields({ narrated, narratedTotal }: Recap): Field[] {
  return narrated.map((entry, index) => {
    const earlier =
      index === 0 && narratedTotal > narrated.length && `${narratedTotal - narrated.length} earlier in /history`;
    return {
      name: joined(' · ', `💥 Backfire #${entry.number}`, earlier),
      value: `${rollerOf(entry)}: ${escapedWithMentions(excerpt(entry.narration ?? '', NARRATION_GIST))}`,
    };
  });
}

export function recapReply(recap: Recap, offset: number): Message {
  const { scenario, casters, luckiest, unluckiest } = recap;
  const turn: PageButtonMaker = (label, to) => RECAP.button(label, { scenario: scenario.id, offset: to });
  const { text, place, buttons } = listPage(casters, offset, turn, tallyLine);
  return message({
    embed: {
      title: `Recap: ${escaped(scenario.name)}`,
      color: COLORS.table,
      description: text || 'No spell was cast where the table could see it.',
      fields: [
        ...narrationFields(recap),
        ...luckField('🍀 Luckiest', 'cast on', luckiest),
        ...luckField('🌧️ Unluckiest', 'failed despite', unluckiest),
      ],
      footer: place,
    },
    buttons,
  });
}
