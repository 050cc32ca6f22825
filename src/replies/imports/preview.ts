// Shows how a file was read before it is imported, with a control for each choice that was made.

import { NOTATION_LIMITS } from '../../engine/dice/notation.js';
import { spellFigures } from '../../engine/points/spell.js';
import type { CampaignCharacter } from '../../formats/campaigns/format.js';
import type { ColumnChoice, FileLayout } from '../../formats/imports/types.js';
import type { Preview } from '../../game/imports/types.js';
import { count, diceCount, formatNumber, joined, percent } from '../../text/words.js';
import { statsOf } from '../characters/stats.js';
import { COLORS } from '../kit/colors.js';
import { clip, excerpt } from '../kit/fitting.js';
import type { Form } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { markUserText } from '../kit/marks.js';
import { bold, escaped, escapedSentence, escapedWithMentions } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import { type Button, type Menu, type Message, privately } from '../kit/reply.js';
import {
  CHANGE_DICE,
  IMPORT,
  PICK_MEANING,
  PICK_TABLE,
  SET_DICE,
  SET_HEADING,
  SET_MEANING,
  SHOW_COLUMN,
  TABLE_DICE_FORM,
} from './controls.js';
import { faultList, readingLines } from './lists.js';

export const LEAVE_OUT = 'leave out';

/** A message holds five rows of controls, and the buttons take one. */
const MOST_MENUS = 4;
const ROW_GIST = 90;
const LABEL_LENGTH = 40;
const NOUNS = { spells: 'spell', backfires: 'backfire', characters: 'character' } as const;
const MEANING_HINTS: Readonly<Record<string, string>> = {
  roll: 'The numbers on the dice that give each row',
  to: 'The top of each range, where that has a column of its own',
  weight: 'How likely each row is, as a number or a percentage',
  hidden: 'Yes for a spell that is kept from players',
};

/** Which parts of a preview's menus are on show, where they do not all fit. */
interface View {
  /** A column whose menu must be among those shown. */
  readonly column?: number;
  readonly columnsFrom?: number;
  readonly tablesFrom?: number;
}

function label(text: string, length: number = LABEL_LENGTH): string {
  return markUserText(clip(text, length));
}

function characterLine({ name, npc, pedhetl, hlakme, will, health, magus, stats = [] }: CampaignCharacter): string {
  const casting = statsOf({
    pedhetl: pedhetl ?? null,
    hlakme: hlakme ?? null,
    will: will ?? null,
    health: health || null,
    magus: magus ?? will !== undefined,
  });
  return joined(' · ', bold(name), npc && 'NPC', casting, ...stats.map((stat) => `${stat.name} ${stat.dice}`));
}

function rowLines(preview: Preview): string[] {
  switch (preview.kind) {
    case 'spells':
      return preview.first.map((spell) =>
        joined(
          ' · ',
          bold(spell.name),
          spellFigures(spell),
          spell.damage > 0 && `${diceCount(spell.damage)} of damage`,
          spell.hidden && 'hidden',
          escapedWithMentions(excerpt(spell.description, ROW_GIST)),
        ),
      );
    case 'characters':
      return preview.first.map(characterLine);
    case 'backfires':
      return preview.first.map(({ text, chances }) => {
        const share = chances === preview.chances ? '100%' : percent(chances / preview.chances, 1);
        return `**${share}** ${escapedWithMentions(excerpt(text, ROW_GIST))}`;
      });
  }
}

function titleOf(preview: Preview): string | undefined {
  if (preview.rows === 0) return undefined;
  const rows = count(preview.rows, NOUNS[preview.kind]);
  if (preview.kind !== 'backfires') return rows;
  if (!preview.dice) return `${rows}, by weight`;
  if (preview.dice.chosen) return `${rows}, on ${escaped(preview.dice.chosen)}`;
  return `${rows}, each ${numberColumn(preview.layout) ? 'number ' : ''}equally likely`;
}

function verdictOf({ question, faults, rows }: Preview): string {
  if (question) return `Nothing was imported. ${escapedSentence(question)}`;
  if (faults.total === 0) return 'Nothing is imported yet. Check how I read the file, then press Import.';
  return joined(
    '\n',
    `Nothing was imported. Fix ${count(faults.total, 'fault')}, then import the file again.`,
    rows > 0 && `Or take the ${count(rows, 'good row')} now, with the first of any repeated name.`,
  );
}

function meaningMenu(
  upload: number,
  { meanings }: FileLayout,
  { index, heading, sample, meaning }: ColumnChoice,
): Menu {
  return {
    id: PICK_MEANING.id({ upload, column: index }),
    placeholder: `${label(heading)}: ${meaning ?? 'left out'} (${label(sample)})`,
    options: [...meanings, LEAVE_OUT].map((each) => ({ label: each, value: each, description: MEANING_HINTS[each] })),
  };
}

/** Gives each column a menu. Where they do not all fit, one more menu brings up any of the others. */
function columnMenus(upload: number, layout: FileLayout, space: number, view: View): Menu[] {
  const { columns } = layout;
  if (columns.length <= space) return columns.map((column) => meaningMenu(upload, layout, column));
  const size = space - 1;
  const wanted = columns.findIndex(({ index, isInDoubt }) =>
    view.column === undefined ? isInDoubt : index === view.column,
  );
  const pageStart = Math.max(0, wanted) - (Math.max(0, wanted) % size);
  const others = {
    id: SHOW_COLUMN.id({ upload }),
    placeholder: `Other columns: ${formatNumber(columns.length)} in all`,
    options: menuPage(columns, view.columnsFrom ?? 0, ({ index, heading, meaning }) => ({
      label: label(heading),
      value: String(index),
      description: meaning ?? 'left out',
    })),
  };
  return [...columns.slice(pageStart, pageStart + size).map((column) => meaningMenu(upload, layout, column)), others];
}

function menusOf(upload: number, layout: FileLayout, view: View): Menu[] {
  const { tables, table } = layout;
  if (tables.length <= 1) return columnMenus(upload, layout, MOST_MENUS, view);
  const tableMenu = {
    id: PICK_TABLE.id({ upload }),
    placeholder: `Table: ${label(tables[table] ?? '', 90)}`,
    options: menuPage([...tables.entries()], view.tablesFrom ?? 0, ([index, name]) => ({
      label: label(name, 90),
      value: String(index),
    })),
  };
  return [tableMenu, ...columnMenus(upload, layout, MOST_MENUS - 1, view)];
}

function numberColumn({ columns }: FileLayout): ColumnChoice | undefined {
  return columns.find(({ meaning }) => meaning === 'roll' || meaning === 'weight');
}

function backfireButtons(upload: number, preview: Preview): (Button | false)[] {
  if (preview.kind !== 'backfires') return [];
  const { dice, layout } = preview;
  const numbers = numberColumn(layout);
  const meaning = numbers?.meaning === 'roll' ? 'weight' : 'roll';
  const isAsked = dice !== undefined && dice.chosen === undefined;
  return [
    isAsked && dice.fitting !== undefined && SET_DICE.button(`Use ${dice.fitting}`, { upload, dice: dice.fitting }),
    isAsked && SET_DICE.button('Equally likely', { upload, dice: '' }),
    dice !== undefined && CHANGE_DICE.button('Change dice', { upload }),
    numbers !== undefined && SET_MEANING.button(`Numbers are ${meaning}s`, { upload, column: numbers.index, meaning }),
  ];
}

function buttonsOf(upload: number, preview: Preview): Button[] {
  const { rows, faults, layout } = preview;
  const headingLabel = layout.hasHeading ? 'First row is not a heading' : 'First row is a heading';
  return [
    rows > 0 && IMPORT.button(faults.total > 0 ? 'Import the rest' : 'Import', { upload }, 'primary'),
    ...backfireButtons(upload, preview),
    layout.hasHeading !== undefined && SET_HEADING.button(headingLabel, { upload, hasHeading: !layout.hasHeading }),
  ].filter((button) => button !== false);
}

export function previewReply(upload: number, preview: Preview, view: View = {}): Message {
  const { rows, first, notes, layout } = preview;
  const faults = faultList(preview.faults);
  const more = rows > first.length && `…and ${formatNumber(rows - first.length)} more`;
  const description = joined('\n\n', joined('\n', ...rowLines(preview), more), faults.lines.join('\n'));
  return privately({
    text: joined('\n', clip(verdictOf(preview), 480), readingLines(notes)),
    embed: description
      ? { title: titleOf(preview), color: COLORS.book, description, footer: faults.footer }
      : undefined,
    files: faults.files,
    menus: menusOf(upload, layout, view),
    buttons: buttonsOf(upload, preview),
    refused: rows === 0 || preview.faults.total > 0,
  });
}

export function tableDiceFormReply(upload: number, preview: Preview): Form {
  return formOf(
    TABLE_DICE_FORM.id({ upload }),
    'Change the dice',
    textField('dice', 'Which dice are rolled on this table?', NOTATION_LIMITS.length, {
      hint: 'Such as 2d6, d66, d12+d8 or 4d6kh3. Leave it empty to make each number equally likely.',
      value: (preview.kind === 'backfires' && preview.dice?.chosen) || undefined,
    }),
  );
}
