import { countSuccesses } from '../../engine/dice/casting.js';
import type { Entry, HiddenEntry, History } from '../../game/types.js';
import { count, joined } from '../../text/words.js';
import { page } from '../kit/pages.js';
import { type Message, privately } from '../kit/reply.js';
import { COLORS, casterName, escaped, movements, playerName } from '../kit/text.js';
import { successCount, verdictOf } from '../play/dice.js';

export const HISTORY_PAGE = 10;
const CHANGES_IN_BRIEF = 5;
const NOUNS = { cast: 'cast', roll: 'roll', rest: 'rest', adjust: 'adjustment', undo: 'undo' } as const;

function headline(entry: Entry): string {
  const by = `by ${escaped(playerName(entry.player))}`;
  switch (entry.kind) {
    case 'cast':
      return joined(' · ', verdictOf(entry), entry.changes[0] && casterName(entry.changes[0]));
    case 'roll':
      return `🎲 ${successCount(countSuccesses(entry.dice))}, rolled ${by}`;
    case 'rest':
      return `🌙 Rest, called ${by}`;
    case 'adjust':
      return `🔧 Adjusted ${by}`;
    case 'undo':
      return `↩️ #${entry.undoes} taken back ${by}`;
  }
}

function details(entry: Entry, most: number): string[] {
  const { spell, roll, price, dice, changes, note } = entry;
  const subject = joined(
    ', ',
    spell && escaped(spell),
    roll && `level ${roll.level}`,
    price && count(price.cost, 'point'),
  );
  const moved = changes.filter((change) => movements(change) !== '');
  const lines =
    entry.kind === 'cast'
      ? moved.map(movements)
      : moved.slice(0, most).map((change) => `${casterName(change)}: ${movements(change)}`);
  return [
    joined(' · ', subject, dice.length > 0 && `dice ${dice.join(' ')}`),
    ...lines,
    moved.length > most ? `and ${moved.length - most} more, listed by /export` : '',
    note ? `“${escaped(note)}”` : '',
  ].filter(Boolean);
}

export function entryLine(entry: Entry | HiddenEntry, depth: 'headline' | 'brief' | 'whole'): string {
  if (entry.hidden) return `**#${entry.number}** 🔒 A secret ${NOUNS[entry.kind]}`;
  const first = joined(' · ', headline(entry), entry.secret && '🔒 secret');
  if (depth === 'headline') return joined(' · ', `**#${entry.number}** ${first}`, entry.spell && escaped(entry.spell));
  const lines = [first, ...details(entry, depth === 'brief' ? CHANGES_IN_BRIEF : Number.POSITIVE_INFINITY)];
  const body = lines.map((line) => (entry.undone ? `~~${line}~~` : line)).join('\n');
  return `**#${entry.number}** ${entry.undone ? '(undone) ' : ''}${body}`;
}

export function historyReply(history: History, user: string = ''): Message {
  const { scenario } = history;
  const id = ['history', scenario.id, user] as const;
  const { text, place, buttons } = page(history, HISTORY_PAGE, id, (entry) => `${entryLine(entry, 'brief')}\n`);
  return privately({
    embed: {
      title: `History: ${escaped(scenario.name)}`,
      color: COLORS.table,
      description: text.trim() || 'No entries to show.',
      footer: joined(' · ', 'Newest first', place),
    },
    buttons,
  });
}
