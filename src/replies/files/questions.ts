// Asking which column holds what.

import type { Waiting } from '../../game/files/types.js';
import { joined, series } from '../../text/words.js';
import { brokenControl } from '../kit/control.js';
import { markUserText } from '../kit/marks.js';
import { menuPage } from '../kit/pages.js';
import { type MenuOption, type Message, privately } from '../kit/reply.js';
import { clip } from '../kit/text.js';
import { IMPORT, PICK_COLUMN } from './controls.js';

export const NO_COLUMN = 'none';
/** Under Discord's 100 for an option's label or description. */
const SHOWN_LENGTH = 90;

/** `turned` is the menu that was turned to more options, and how far. */
export function questionsReply(
  upload: number,
  { order, questions }: Waiting,
  turned?: { question: number; offset: number },
): Message {
  if (!questions) throw brokenControl();
  const { open, columns, isHeadless } = questions;
  const shown = (text: string): string => markUserText(clip(text, SHOWN_LENGTH));
  const options = columns.map(({ index, heading, sample }) => ({
    label: shown(heading),
    value: String(index),
    description: shown(sample) || undefined,
  }));
  const menus = open.map(({ meaning, isNeeded }, question) => {
    const all = isNeeded ? options : [...options, { label: 'None', value: NO_COLUMN }];
    const answer = order.columns?.[meaning];
    const chosen = all.find(({ value }) => value === String(answer === null ? NO_COLUMN : answer));
    return {
      id: PICK_COLUMN.id({ upload, question }),
      placeholder: `${meaning}: ${chosen?.label ?? (isNeeded ? 'which column?' : 'which column, if any?')}`,
      options: menuPage<MenuOption>(all, turned?.question === question ? turned.offset : 0, (option) => option),
    };
  });
  const meanings = series(
    open.map(({ meaning }) => meaning),
    'and',
  );
  return privately({
    text: joined(
      '\n',
      `Nothing is imported yet: I cannot tell where to find the ${meanings}. Choose below, then press Import.`,
      isHeadless && 'The file has no header row, so its columns go by number.',
    ),
    menus,
    buttons: [IMPORT.button('Import', { upload }, 'primary')],
  });
}
