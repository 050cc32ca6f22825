// A spell list on its way in from a spreadsheet, or out to one.

import type { Spell } from '../../engine/points/spell.js';
import { type ListFaults, writeSpellList } from '../../formats/spell-list/read.js';
import type { Imported } from '../../game/types.js';
import { count, figure } from '../../text/words.js';
import { type Message, privately } from '../kit/reply.js';
import { clip, escaped, joined } from '../kit/text.js';

const FAULTS_SHOWN = 10;

function ignored(columns: readonly string[]): string | false {
  return columns.length > 0 && `Columns not used: ${escaped(clip(columns.join('; '), 300))}`;
}

export function importedReply({ added, replaced, skipped, ignoredColumns }: Imported): Message {
  const tally = `${figure(added)} added, ${figure(replaced)} replaced, ${figure(skipped)} skipped as identical`;
  return privately({
    text: joined('\n', `Imported ${count(added + replaced, 'spell')}: ${tally}.`, ignored(ignoredColumns)),
  });
}

export function faultsReply({ message, faults, ignoredColumns }: ListFaults): Message {
  const lines = faults.slice(0, FAULTS_SHOWN).map((fault) => clip(escaped(fault), 380));
  const unshown = faults.length - lines.length;
  const footer = unshown > 0 ? `The attached file has ${count(unshown, 'more fault')}.` : undefined;
  return privately({
    text: joined('\n', escaped(message), ignored(ignoredColumns)),
    embed: { description: lines.join('\n'), footer },
    files: unshown > 0 ? [{ name: 'import-faults.txt', text: `${faults.join('\n')}\n` }] : [],
    refused: true,
  });
}

export function spellExportReply(spells: readonly Spell[]): Message {
  return privately({
    text: `The spellbook: ${count(spells.length, 'spell')}. Edit it in a spreadsheet, and bring it back with \`/spell import\`.`,
    files: [{ name: 'spellbook.csv', text: writeSpellList(spells) }],
  });
}
