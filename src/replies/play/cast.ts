import type { CastResult, StatName, StatsForm } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { asTyped, figure, joined, series } from '../../text/words.js';
import { editedReply, STAT_LABELS, statChanges, statsOf } from '../characters/characters.js';
import { button, customId } from '../kit/control.js';
import { type Field, type Form, type Message, privately } from '../kit/reply.js';
import { bold, escaped } from '../kit/text.js';
import { diceReply } from './changes.js';

const EXAMPLES: Readonly<Record<StatName, number>> = { pedhetl: 5, hlakme: 4, will: 50 };
const MEANINGS: Readonly<Record<StatName, string>> = {
  pedhetl: 'Your dice',
  hlakme: 'Your intellect',
  will: 'Your power points',
};
const SKIPPED = {
  dice: { name: 'No roll', value: 'Rolling against a level takes both Pedhétl and Hlákme.' },
  points: { name: 'No points spent', value: 'Only a Magus with Will pays a spell’s price.' },
} as const;

function needsStatsReply({ draft, character, order, missing }: StatsForm): Message {
  const forDice = missing.filter((stat) => stat !== 'will');
  const labels = forDice.map((stat) => STAT_LABELS[stat]);
  const needs = joined(
    ', or ',
    forDice.length > 0 && `${series(labels, 'and')} to roll`,
    missing.includes('will') && 'Will to spend power points as a Magus',
  );
  const stats = (forDice.length > 0 ? forDice : missing).map((stat) => [stat, EXAMPLES[stat]] as const);
  const line = `/cast ${asTyped({ ...order, ...Object.fromEntries(stats) })}`;
  return privately({
    text:
      `${bold(character)} needs ${needs}. Press the button, or type it once, like this:\n` +
      (line.includes('`') ? escaped(line) : `\`${line}\``),
    buttons: [button('Enter stats', ['stats', draft], 'primary')],
    refused: true,
  });
}

export function statsFormReply({ draft, missing }: StatsForm): Form {
  // With a choice of rules, either set of stats will do.
  const hasChoice = missing.includes('will') && missing.length > 1;
  return {
    kind: 'form',
    id: customId(['stats-form', draft]),
    title: 'Your caster’s stats',
    fields: missing.map((name) => ({
      name,
      label: STAT_LABELS[name],
      placeholder: `${MEANINGS[name]}, from ${LIMITS[name].min} to ${figure(LIMITS[name].max)}`,
      required: !hasChoice,
      maxLength: 10,
    })),
  };
}

function notLearnedReply({ character, spell, news }: Extract<CastResult, { kind: 'notLearned' }>): Message {
  return privately({
    text: joined(
      '\n',
      `${bold(character.name)} has not learned ${bold(spell.name)}, so nothing was spent. A GM must approve it first.`,
      !news.was && `Created ${bold(character.name)}: ${statsOf(news.sheet)}.`,
    ),
    buttons: [button('Ask the GM', ['ask', character.id, spell.id], 'primary')],
    refused: true,
    followUp: news.was && statChanges(news.was, news.sheet) ? editedReply(news) : undefined,
  });
}

export function castReply(result: CastResult): Message {
  if (result.kind === 'needsStats') return needsStatsReply(result.form);
  if (result.kind === 'notLearned') return notLearnedReply(result);

  const { sheet, was } = result;
  const told: Field[] = result.skipped ? [SKIPPED[result.skipped]] : [];
  if (!was) {
    const created = `Created ${bold(sheet.character ?? '')}: ${statsOf(sheet)}. Next time, leave the stats out.`;
    told.push({ name: 'New character', value: created });
  }
  const changed = was && statChanges(was, sheet);
  return diceReply(result.recorded, told, changed ? [{ name: 'Stats changed', value: changed }] : []);
}
