// An entry in a line or two, for the history and the exported log.

import { countSuccesses } from '../../engine/dice/casting.js';
import { totalOf } from '../../engine/dice/roll.js';
import type { Entry, SecretEntry } from '../../game/journal/types.js';
import { joined } from '../../text/words.js';
import { casterName, escaped, modifierParts, movements, playerName, prose } from '../kit/text.js';
import { restSize, rollerOf, subjectOf, successCount, verdictOf } from '../play/dice.js';

const CHANGES_IN_BRIEF = 5;
const NOUNS = { cast: 'cast', roll: 'roll', rest: 'rest', adjust: 'adjustment', undo: 'undo' } as const;

function headline(entry: Entry): string {
  const by = `by ${escaped(playerName(entry.player))}`;
  switch (entry.kind) {
    case 'cast':
      return joined(' · ', verdictOf(entry), rollerOf(entry));
    case 'roll':
      return `🎲 ${successCount(countSuccesses(entry.dice))}${entry.changes[0] ? ` · ${rollerOf(entry)}` : `, rolled ${by}`}`;
    case 'rest':
      return `🌙 Rest${entry.rest ? ` of ${restSize(entry)}` : ''}, called ${by}`;
    case 'adjust':
      return `🔧 Adjusted ${by}`;
    case 'undo':
      return `↩️ #${entry.undoes} taken back ${by}`;
  }
}

function particulars(entry: Entry, most: number): string[] {
  const { kind, dice, pool, changes, note, damage, narration } = entry;
  const moved = changes.filter((change) => movements(change) !== '');
  const others = kind === 'cast' ? [] : moved;
  return [
    joined(
      ' · ',
      subjectOf(entry),
      pool && modifierParts(pool),
      dice.length > 0 && `dice ${dice.join(' ')}`,
      kind === 'cast' && moved.map(movements).join(),
      damage && `damage ${totalOf(damage)} (${damage.join(' ')})`,
    ),
    ...others.slice(0, most).map((change) => `${casterName(change)}: ${movements(change)}`),
    others.length > most ? `and ${others.length - most} more, listed by /export` : '',
    note ? `“${prose(note)}”` : '',
    narration ? `📜 ${prose(narration.replace(/\n+/g, ' '))}` : '',
  ].filter(Boolean);
}

export function entryLine(entry: Entry | SecretEntry, depth: 'headline' | 'brief' | 'whole'): string {
  if (entry.hidden) return `**#${entry.number}** 🔒 A secret ${NOUNS[entry.kind]}`;
  const first = joined(' · ', headline(entry), entry.secret && '🔒 secret');
  if (depth === 'headline') return joined(' · ', `**#${entry.number}** ${first}`, entry.spell && escaped(entry.spell));
  const lines = [first, ...particulars(entry, depth === 'brief' ? CHANGES_IN_BRIEF : Number.POSITIVE_INFINITY)];
  const body = lines.map((line) => (entry.undone ? `~~${line}~~` : line)).join('\n');
  return `**#${entry.number}** ${entry.undone ? '(undone) ' : ''}${body}`;
}
