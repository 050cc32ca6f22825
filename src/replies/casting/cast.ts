import type { CastResult, NotLearned, StatsForm } from '../../game/casting/types.js';
import type { CharacterEdited, CharacterNews } from '../../game/characters/types.js';
import { STAT_LABELS } from '../../game/characters/types.js';
import { PLAYS_ELSEWHERE } from '../../game/tables/types.js';
import { joined, listInWords } from '../../text/words.js';
import { editedReply, undoEditHint } from '../characters/characters.js';
import { statChanges, statFields, statsOf, WILL_SCALE } from '../characters/stats.js';
import { withNearMiss } from '../fights/targets.js';
import type { Form } from '../kit/forms.js';
import { formOf } from '../kit/forms.js';
import { ifTyped } from '../kit/marks.js';
import { bold, pasteableCommand } from '../kit/markup.js';
import { refusalReply } from '../kit/refusals.js';
import { type Field, type Message, privately } from '../kit/reply.js';
import { ASK, TEACH } from '../spells/controls.js';
import { displacedSpellField } from '../time/time-left.js';
import { MY_SHEET, STATS, STATS_FORM } from './controls.js';
import { answerField } from './dice.js';
import { diceReply } from './result.js';

/**
 * Starting stats, for the line that shows how to type them. Will has no usual figure, so it is only asked for in the
 * form.
 */
const EXAMPLES = { pedhetl: 5, hlakme: 4 } as const;

function needsStatsReply({ draft, character, order, missing, playsElsewhere }: StatsForm): Message {
  const forDice = missing.filter((stat) => stat !== 'will');
  const labels = forDice.map((stat) => STAT_LABELS[stat]);
  const needsWill = missing.includes('will');
  const needs = joined(
    ', and ',
    forDice.length > 0 && `${listInWords(labels, 'and')} to roll`,
    needsWill && 'Will to spend power points as a Magus',
  );
  const line = pasteableCommand('cast', {
    ...order,
    ...Object.fromEntries(forDice.map((stat) => [stat, EXAMPLES[stat]])),
  });
  const advice = joined(
    '\n',
    needsWill ? ' Press the button.' : ` Press the button, or type this with your own figures:\n${line}`,
    playsElsewhere && PLAYS_ELSEWHERE,
  );
  return privately({
    text: joined(' ', `${bold(character)} needs ${needs}.`, needsWill && WILL_SCALE) + ifTyped(advice),
    buttons: [STATS.button('Enter stats', { draft }, 'primary')],
    refused: true,
  });
}

export function cannotCastReply(cause: string): Message {
  return { ...refusalReply(cause), buttons: [MY_SHEET.button('Sheet', { secret: false }, 'primary')] };
}

export function statsFormReply({ draft, missing }: StatsForm): Form {
  return formOf(STATS_FORM.id({ draft }), 'Your caster’s stats', ...statFields(missing));
}

function notLearnedReply({ spell, character, address, saved, mayTeach }: NotLearned): Message {
  const { view, was } = saved.forAsker;
  const cause = `${bold(address.character)} has not learned ${bold(spell.name)}, so nothing was cast or spent.`;
  const advice = mayTeach
    ? `Teach it first.${ifTyped(` Press the button, or type ${pasteableCommand('spell learn', { spell: spell.name, ...address })}`)}`
    : 'A GM must approve it first.';
  const lesson = { character, spell: spell.id };
  return privately({
    text: joined('\n', `${cause} ${advice}`, !was && `Created ${bold(address.character)}: ${statsOf(view)}.`),
    buttons: [mayTeach ? TEACH.button('Teach it', lesson, 'primary') : ASK.button('Ask the GM', lesson, 'primary')],
    refused: true,
    followUp: was && statChanges(was, view) ? editedReply(saved) : undefined,
  });
}

function statsChanged({ view, was }: CharacterNews): Field[] {
  const changed = was && statChanges(was, view);
  return changed ? [{ name: 'Stats changed', value: changed }] : [];
}

function casterNotes(news: CharacterEdited): Field[] {
  const { view, was, address, wasUnasked } = news;
  if (!was) return [{ name: 'New character', value: `${statsOf(view)}, saved for next time.` }];
  const slip = wasUnasked && address && undoEditHint(address.character, { ...address, hlakme: was.hlakme });
  return [...(slip ? [{ name: 'No character was named', value: slip }] : []), ...statsChanged(news)];
}

export function castReply(result: CastResult): Message {
  if (result.kind === 'needsStats') return needsStatsReply(result.form);
  if (result.kind === 'notLearned') return notLearnedReply(result);
  const { caster: { forAsker, forChannel } = {}, dropped } = result;
  const forAll = answerField(result);
  const reply = diceReply(result.recorded, {
    asker: [...forAll, ...displacedSpellField(dropped?.forAsker), ...(forAsker ? casterNotes(forAsker) : [])],
    channel: [...forAll, ...displacedSpellField(dropped?.forChannel), ...(forChannel ? casterNotes(forChannel) : [])],
    notice: forChannel ? statsChanged(forChannel) : [],
  });
  return withNearMiss(result.wasTypedSecret ? { ...reply, hidesOptions: true } : reply, result.nearMiss);
}
