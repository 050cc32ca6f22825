// This file describes an entry in a line or two, for the history and the exported log.

import { totalOf } from '../../engine/dice/roll.js';
import { timeInWords } from '../../engine/time.js';
import type { CasterName } from '../../game/characters/types.js';
import type { CastEntry, CharacterEntry, EffectEntry, Entry, SecretEntry } from '../../game/journal/types.js';
import { formatNumber, joined, signed } from '../../text/words.js';
import {
  diceAsRolled,
  durationText,
  hurtText,
  restSize,
  rollerOf,
  subjectOf,
  targetText,
  verdictOf,
} from '../casting/dice.js';
import { modifierBreakdown } from '../casting/modifiers.js';
import { magusChange, statChange } from '../characters/stats.js';
import { changeText, onlyRealChanges } from '../characters/totals.js';
import { targetName } from '../fights/targets.js';
import { clip } from '../kit/fitting.js';
import { markDice, markUserText } from '../kit/marks.js';
import { bold, escaped, escapedWithMentions } from '../kit/markup.js';
import { casterName, playerName } from '../kit/people.js';
import { sumDice } from '../rolls/sums.js';
import { outcomeOf, roundLines, testModifiers, testSubject } from '../rolls/tests.js';
import { effectLimits } from '../time/effects.js';

const CHANGES_IN_BRIEF = 5;
const NOUNS = {
  cast: 'cast',
  roll: 'roll',
  rest: 'rest',
  adjust: 'adjustment',
  undo: 'undo',
  effect: 'change',
  character: 'change',
} as const;
/**
 * A name on a button is shortened to this length, so that the entry's number and kind fit in Discord's 80 characters.
 */
const NAME_ON_BUTTON = 30;

function effectHeadline({ action, name, dice, on }: EffectEntry): string {
  if (action === 'dismissed') return `${name ? bold(name) : 'A spell'}${on ? ` of ${casterName(on)}` : ''} dismissed`;
  const effect = joined(' ', name ? bold(name) : 'An effect', dice !== 0 && signed(dice));
  return `${effect} ${action === 'added' ? 'set on' : 'taken off'} ${on ? casterName(on) : 'everyone'}`;
}

function characterVerb({ retired }: CharacterEntry): string {
  if (retired === undefined) return 'edited';
  return retired ? 'retired' : 'brought back';
}

function statLine({ stats, magus }: CharacterEntry): string {
  return joined(', ', ...stats.map(statChange), magus !== undefined && magusChange(magus));
}

/** Names an entry on a button, as in "#5 Kor's cast". */
export function entryName(entry: Entry | SecretEntry): string {
  const short = (name: string): string => markUserText(clip(name, NAME_ON_BUTTON));
  const owned = (who: CasterName | undefined, noun: string): string =>
    who?.character ? `${short(who.character)}'s ${noun}` : noun;
  function noun(): string {
    switch (entry.kind) {
      case 'secret':
        return `secret ${NOUNS[entry.of]}`;
      case 'cast':
      case 'roll':
        return owned(entry.caster, entry.kind);
      case 'effect':
        return joined(' ', entry.action !== 'added' && 'end of', entry.name ? short(entry.name) : 'effect');
      case 'character':
        return owned(entry.on, entry.retired === undefined ? 'stats' : entry.retired ? 'retirement' : 'return');
      default:
        if (entry.kind === 'adjust' && entry.round) return `round ${entry.round}`;
        if (entry.kind === 'adjust' && entry.passes) return 'time passing';
        if (entry.kind === 'adjust' && entry.dealt) return `${formatNumber(entry.dealt.damage)} damage`;
        return owned(entry.changes.total === 1 ? entry.changes.items[0] : undefined, NOUNS[entry.kind]);
    }
  }
  return `#${entry.number} ${noun()}`;
}

function headline(entry: Entry): string {
  const by = `by ${escaped(playerName(entry.player))}`;
  switch (entry.kind) {
    case 'cast':
      return joined(' · ', verdictOf(entry), rollerOf(entry));
    case 'roll':
      return `🎲 ${outcomeOf(entry)}${entry.caster ? ` · ${rollerOf(entry)}` : `, rolled ${by}`}`;
    case 'rest':
      return `🌙 Rest${entry.partial ? ` of ${restSize(entry.partial)}` : ''}, called ${by}`;
    case 'adjust':
      if (entry.round) return `⚔️ Round ${entry.round}, called ${by}`;
      if (entry.dealt)
        return `⚔️ ${formatNumber(entry.dealt.damage)} damage to ${targetName(entry.dealt.target)}, dealt ${by}`;
      return entry.passes ? `⏳ ${timeInWords(entry.passes)} passed, called ${by}` : `🔧 Adjusted ${by}`;
    case 'undo':
      return entry.redoes ? `↪️ #${entry.redoes} redone ${by}` : `↩️ #${entry.undoes} taken back ${by}`;
    case 'effect':
      return `🌀 ${effectHeadline(entry)} ${by}`;
    case 'character':
      return `📝 ${casterName(entry.on)} ${characterVerb(entry)} ${by}`;
  }
}

function quoted(note: string | null): string {
  return note ? `“${escapedWithMentions(note)}”` : '';
}

function castLines(entry: CastEntry): string[] {
  const { pool, effects, caster, note, damage, narration, mishap } = entry;
  return [
    joined(
      ' · ',
      subjectOf(entry),
      targetText(entry),
      durationText(entry),
      modifierBreakdown(pool ?? { effects }),
      pool && `dice ${diceAsRolled(entry)}`,
      changeText(caster),
      damage && `damage ${totalOf(damage)} (${markDice('pips', damage.join(' '))})`,
      hurtText(entry),
    ),
    quoted(note),
    mishap ? `Backfire table, row ${mishap.row}: ${escapedWithMentions(mishap.text.replace(/\n+/g, ' '))}` : '',
    narration ? `📜 ${escapedWithMentions(narration.replace(/\n+/g, ' '))}` : '',
  ];
}

function particulars(entry: Entry, most: number): string[] {
  if (entry.kind === 'cast') return castLines(entry);
  if (entry.kind === 'roll') {
    const rolled = entry.sum ? sumDice(entry.sum).words.replaceAll('\n', '; ') : diceAsRolled(entry);
    const rounds = entry.contest && most === Number.POSITIVE_INFINITY ? roundLines(entry.contest) : [];
    return [
      joined(
        ' · ',
        testSubject(entry),
        !entry.caster && targetText(entry),
        testModifiers(entry),
        !entry.contest && `dice ${rolled}`,
      ),
      ...rounds,
      quoted(entry.note),
    ];
  }
  if (entry.kind === 'effect')
    return [
      joined(', ', entry.tests && 'on tests too', effectLimits({ casts: entry.casts ?? null, lasts: entry.lasts })),
    ];
  if (entry.kind === 'character') return [statLine(entry)];
  const { items, total } = onlyRealChanges(entry.changes);
  return [
    ...items.slice(0, most).map((change) => `${casterName(change)}: ${changeText(change)}`),
    total > most ? `and ${formatNumber(total - most)} more, listed by /export` : '',
    entry.kind === 'adjust' ? quoted(entry.reason) : '',
  ];
}

export function entryLine(entry: Entry | SecretEntry, depth: 'headline' | 'brief' | 'whole'): string {
  if (entry.kind === 'secret') return `**#${entry.number}** 🔒 A secret ${NOUNS[entry.of]}`;
  const first = joined(' · ', headline(entry), entry.secret && '🔒 secret');
  if (depth === 'headline')
    return joined(
      ' · ',
      `**#${entry.number}** ${first}`,
      entry.kind === 'cast' && entry.spell && escaped(entry.spell),
      entry.kind === 'adjust' && quoted(entry.reason),
      entry.kind === 'character' && statLine(entry),
    );
  // Discord shows a timestamp tag in each reader's own time zone. An exported file cannot, so it gives the date in UTC.
  const date =
    depth === 'brief' ? `<t:${Math.floor(entry.at / 1000)}:d>` : new Date(entry.at).toISOString().slice(0, 10);
  const lines = [first, ...particulars(entry, depth === 'brief' ? CHANGES_IN_BRIEF : Number.POSITIVE_INFINITY)].filter(
    Boolean,
  );
  const [head, ...rest] = lines.map((line) => (entry.undone ? `~~${line}~~` : line));
  return joined('\n', `**#${entry.number}** ${entry.undone ? '(undone) ' : ''}${head} · ${date}`, ...rest);
}
