import type { Entry, History, HistoryQuery, SecretEntry } from '../../game/journal/types.js';
import { joined, listInWords } from '../../text/words.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { escaped } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { type Message, privately } from '../kit/reply.js';
import { HISTORY } from './controls.js';
import { entryLine } from './lines.js';

export const HISTORY_PAGE = 10;

export function historyReply(history: History, { user }: Pick<HistoryQuery, 'user'>): Message {
  const { scenario, total } = history;
  const { text, place, buttons } = page(
    history,
    (label, to) => HISTORY.button(label, { scenario: scenario.id, user, offset: to, total }),
    (entry) => entryLine(entry, 'brief'),
  );
  return privately({
    embed: {
      title: `History: ${escaped(scenario.name)}`,
      color: COLORS.table,
      description: text || 'No entries to show.',
      footer: joined(' · ', 'Newest first', place),
    },
    buttons,
  });
}

/** Shows the user the entries that they made but whose replies never reached them. */
export function missedReply(entries: readonly (Entry | SecretEntry)[]): Message | undefined {
  if (entries.length === 0) return undefined;
  const numbers = listInWords(
    entries.map(({ number }) => `#${number}`),
    'and',
  );
  const stands = entries.length === 1 ? 'It still happened' : 'They still happened';
  return privately({
    text: `You missed ${numbers}: Discord did not take my reply. ${stands}, so do not repeat it.`,
    embed: {
      color: COLORS.table,
      description: entries.map((entry) => clip(entryLine(entry, 'brief'), 800)).join('\n'),
    },
    tells: entries.flatMap((entry) => (entry.kind === 'secret' ? [] : entry.id)),
  });
}
