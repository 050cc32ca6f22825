// This file holds the replies to importing and exporting a spell list.

import type { ListNotes } from '../../formats/imports/types.js';
import type { SpellsImported } from '../../game/spells/types.js';
import { count, formatNumber, joined } from '../../text/words.js';
import { noteLines } from '../imports/lists.js';
import { filesReply } from '../kit/files.js';
import { type Attachment, type Message, privately } from '../kit/reply.js';

export function importedReply(
  { added, replaced, ...imported }: SpellsImported,
  { repeats, notes }: { repeats: number; notes: ListNotes },
): Message {
  const skipped = imported.skipped + repeats;
  const tally = `${formatNumber(added)} added, ${formatNumber(replaced)} replaced, ${formatNumber(skipped)} skipped as identical`;
  return privately({ text: joined('\n', `Imported ${count(added + replaced, 'spell')}: ${tally}.`, noteLines(notes)) });
}

export function spellExportReply(spells: number, file: readonly Attachment[]): Message {
  return filesReply(
    `The spellbook: ${count(spells, 'spell')}. Edit it in a spreadsheet, and bring it back with \`/spell import\`.`,
    file,
  );
}
