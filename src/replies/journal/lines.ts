// An entry in a line or two, for the history and the exported log.

import { totalOf } from '../../engine/dice/roll.js';
import { timeInWords } from '../../engine/time.js';
import type { CastEntry, Entry, SecretEntry } from '../../game/journal/types.js';
import { figure, joined } from '../../text/words.js';
import { casterName, escaped, modifierParts, moved, movements, playerName, prose } from '../kit/text.js';
import { howLong, restSize, rollerOf, subjectOf, verdictOf } from '../play/dice.js';
import { outcomeOf, roundLines, testSubject } from '../play/tests.js';

const CHANGES_IN_BRIEF = 5;
const NOUNS = { cast: 'cast', roll: 'roll', rest: 'rest', adjust: 'adjustment', undo: 'undo' } as const;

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
      return entry.passes ? `⏳ ${timeInWords(entry.passes)} passed, called ${by}` : `🔧 Adjusted ${by}`;
    case 'undo':
      return `↩️ #${entry.undoes} taken back ${by}`;
  }
}

function quoted(note: string | null): string {
  return note ? `“${prose(note)}”` : '';
}

function castLines(entry: CastEntry): string[] {
  const { dice, pool, effects, caster, note, damage, narration, mishap } = entry;
  return [
    joined(
      ' · ',
      subjectOf(entry),
      howLong(entry),
      modifierParts(pool ?? { effects }),
      pool && `dice ${dice.join(' ')}`,
      movements(caster),
      damage && `damage ${totalOf(damage)} (${damage.join(' ')})`,
    ),
    quoted(note),
    mishap ? `Backfire table, row ${mishap.row}: ${prose(mishap.text.replace(/\n+/g, ' '))}` : '',
    narration ? `📜 ${prose(narration.replace(/\n+/g, ' '))}` : '',
  ];
}

function particulars(entry: Entry, most: number): string[] {
  if (entry.kind === 'cast') return castLines(entry);
  if (entry.kind === 'roll') {
    const rounds = entry.contest && most === Number.POSITIVE_INFINITY ? roundLines(entry.contest) : [];
    return [
      joined(' · ', testSubject(entry), !entry.contest && `dice ${entry.dice.join(' ')}`),
      ...rounds,
      quoted(entry.note),
    ];
  }
  const { items, total } = moved(entry.changes);
  return [
    ...items.slice(0, most).map((change) => `${casterName(change)}: ${movements(change)}`),
    total > most ? `and ${figure(total - most)} more, listed by /export` : '',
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
    );
  const lines = [first, ...particulars(entry, depth === 'brief' ? CHANGES_IN_BRIEF : Number.POSITIVE_INFINITY)].filter(
    Boolean,
  );
  const body = lines.map((line) => (entry.undone ? `~~${line}~~` : line)).join('\n');
  return `**#${entry.number}** ${entry.undone ? '(undone) ' : ''}${body}`;
}
