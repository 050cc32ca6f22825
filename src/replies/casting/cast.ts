import type { CastResult, NotLearned, StatsForm } from '../../game/casting/types.js';
import type { CharacterEdited, CharacterNews, StatName } from '../../game/characters/types.js';
import { STAT_LABELS } from '../../game/characters/types.js';
import { PLAYS_ELSEWHERE } from '../../game/tables/types.js';
import { joined, listInWords } from '../../text/words.js';
import { editedReply, undoEditHint } from '../characters/characters.js';
import { statChanges, statFields, statsOf } from '../characters/stats.js';
import { bold, pasteableCommand } from '../kit/markup.js';
import { type Field, type Form, type Message, privately } from '../kit/reply.js';
import { ASK } from '../spells/controls.js';
import { displacedSpellField } from '../time/time-left.js';
import { STATS, STATS_FORM } from './controls.js';
import { answerField } from './dice.js';
import { diceReply } from './result.js';

const EXAMPLES: Readonly<Record<StatName, number>> = { pedhetl: 5, hlakme: 4, will: 50 };
const SKIPPED = {
  dice: { name: 'No roll', value: 'Rolling against a level takes both Pedhétl and Hlákme.' },
  points: { name: 'No points spent', value: 'Only a Magus with Will pays a spell’s price.' },
} as const;

function needsStatsReply({ draft, character, order, missing, playsElsewhere }: StatsForm): Message {
  const forDice = missing.filter((stat) => stat !== 'will');
  const labels = forDice.map((stat) => STAT_LABELS[stat]);
  const needs = joined(
    ', or ',
    forDice.length > 0 && `${listInWords(labels, 'and')} to roll`,
    missing.includes('will') && 'Will to spend power points as a Magus',
  );
  const stats = (forDice.length > 0 ? forDice : missing).map((stat) => [stat, EXAMPLES[stat]] as const);
  return privately({
    text: joined(
      '\n',
      `${bold(character)} needs ${needs}. Press the button, or type it once, like this:`,
      pasteableCommand('cast', { ...order, ...Object.fromEntries(stats) }),
      playsElsewhere && PLAYS_ELSEWHERE,
    ),
    buttons: [STATS.button('Enter stats', { draft }, 'primary')],
    refused: true,
  });
}

export function statsFormReply({ draft, missing }: StatsForm): Form {
  return { kind: 'form', id: STATS_FORM.id({ draft }), title: 'Your caster’s stats', fields: statFields(missing) };
}

function notLearnedReply({ spell, character, address, saved, mayTeach }: NotLearned): Message {
  const { view, was } = saved.forAsker;
  const next = mayTeach
    ? `Teach it first: ${pasteableCommand('spell learn', { spell: spell.name, ...address })}`
    : 'A GM must approve it first.';
  return privately({
    text: joined(
      '\n',
      `${bold(address.character)} has not learned ${bold(spell.name)}, so nothing was spent. ${next}`,
      !was && `Created ${bold(address.character)}: ${statsOf(view)}.`,
    ),
    buttons: mayTeach ? [] : [ASK.button('Ask the GM', { character, spell: spell.id }, 'primary')],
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
  const forAll = [...(result.skipped ? [SKIPPED[result.skipped]] : []), ...answerField(result)];
  const reply = diceReply(result.recorded, {
    asker: [...forAll, ...displacedSpellField(dropped?.forAsker), ...(forAsker ? casterNotes(forAsker) : [])],
    channel: [...forAll, ...displacedSpellField(dropped?.forChannel), ...(forChannel ? casterNotes(forChannel) : [])],
    notice: forChannel ? statsChanged(forChannel) : [],
  });
  return result.wasTypedSecret ? { ...reply, hidesOptions: true } : reply;
}
