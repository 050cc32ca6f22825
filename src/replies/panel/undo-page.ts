// Builds the panel's page from which a GM undoes a journal entry other than the latest.

import type { EntryToUndo, Panel } from '../../game/panel/types.js';
import { joined } from '../../text/words.js';
import { entryLine, entryName } from '../journal/lines.js';
import { clip } from '../kit/fitting.js';
import { bold } from '../kit/markup.js';
import type { Message } from '../kit/reply.js';
import { PANEL_UNDO_EARLIER } from './controls.js';
import { panelPage } from './pages.js';

/** The page lists this many of the latest entries that can be undone. */
export const ENTRIES_TO_UNDO = 10;
/** Each entry's line is cut to this length, so that the whole list fits Discord's 4,096 characters. */
const HEADLINE_LENGTH = 350;

export function undoPage({ chosen }: Panel, entries: readonly EntryToUndo[]): Message {
  const state = { character: chosen?.id };
  const lines = entries.map(({ entry }) => clip(entryLine(entry, 'headline'), HEADLINE_LENGTH));
  const advice = chosen
    ? `These touched ${bold(chosen.name)}.`
    : entries.length === ENTRIES_TO_UNDO && 'For older ones, choose a character first.';
  return panelPage(
    state,
    'Undo an earlier entry',
    lines.length > 0 ? joined('\n', ...lines, advice) : 'There is nothing to undo.',
    [],
    {
      id: PANEL_UNDO_EARLIER.id(state),
      placeholder: 'Take one back',
      options: entries.map(({ id, entry }) => ({ label: entryName(entry), value: String(id) })),
    },
  );
}
