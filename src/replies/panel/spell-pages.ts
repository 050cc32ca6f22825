// Builds the panel's pages for the spellbook and for one spell, and their forms.

import { packDesign } from '../../engine/points/design.js';
import { BLANK_DESIGN } from '../../engine/points/revise.js';
import type { Spell } from '../../engine/points/spell.js';
import { spellFigures, writeSpell } from '../../engine/points/spell.js';
import type { NamedItem, SpellOnPanel } from '../../game/panel/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, joined } from '../../text/words.js';
import { type Form, formOf, numberField, textField } from '../kit/forms.js';
import { bold, escaped } from '../kit/markup.js';
import { MENU_SIZE, menuPage } from '../kit/pages.js';
import { type Menu, type Message, privately } from '../kit/reply.js';
import { OPEN_DESIGNER } from '../spells/controls.js';
import { spellCard } from '../spells/spells.js';
import {
  EDIT_SPELL,
  EDIT_SPELL_FORM,
  FIND_BOOK_SPELL,
  FIND_BOOK_SPELL_FORM,
  HIDE_SPELL,
  PANEL_PAGE,
  type PanelSelection,
  PICK_BOOK_SPELL,
  REMOVE_SPELL,
  TEACH_SPELL,
  UNTEACH_SPELL,
} from './controls.js';
import { durationField } from './forms.js';
import { backButton, panelPage } from './pages.js';
import { listedOption } from './panel.js';

type BookEntry = NamedItem & Pick<Spell, 'level' | 'design'> & { readonly hidden: number };

/** Builds the list of the book's spells. With `words`, the spells are those that matched, and the best are shown. */
export function bookPage(state: PanelSelection, spells: readonly BookEntry[], offset: number, words?: string): Message {
  const found = words && `🔍 ${count(spells.length, 'spell')} found for “${escaped(words)}”.`;
  const options = menuPage(words ? spells.slice(0, MENU_SIZE) : spells, offset, (spell) =>
    listedOption(spell, joined(' · ', spellFigures(spell), spell.hidden === 1 && 'hidden') || undefined),
  );
  return panelPage(
    state,
    'Spellbook',
    found || (spells.length > 0 ? 'Pick the spell to edit, teach, hide or remove.' : 'The book is empty.'),
    [
      ...(words || spells.length > MENU_SIZE ? [FIND_BOOK_SPELL.button('Find', state)] : []),
      PANEL_PAGE.button('A new spell', { ...state, page: 'spell' }),
    ],
    { id: PICK_BOOK_SPELL.id(state), placeholder: 'Choose a spell', options },
  );
}

export function findInBookForm(state: PanelSelection): Form {
  const words = textField('words', 'Words from its name', LIMITS.name, { required: true });
  return formOf(FIND_BOOK_SPELL_FORM.id(state), 'Find a spell', words);
}

/** The positions of the first options in a spell's two menus. */
export interface SpellPageOffsets {
  readonly teachable?: number;
  readonly knownBy?: number;
}

export function spellPage({ character }: PanelSelection, spell: SpellOnPanel, offsets: SpellPageOffsets = {}): Message {
  const { id, stored, played, rules } = spell;
  const state = { character, spell: id };
  const menuOf = (list: keyof SpellPageOffsets, menuId: string, placeholder: string): Menu[] => {
    const options = menuPage(spell[list], offsets[list] ?? 0, (each) => listedOption(each));
    return options.length > 0 ? [{ id: menuId, placeholder, options }] : [];
  };
  const design = stored.design ?? packDesign({ ...BLANK_DESIGN, damage: stored.damage });
  return privately({
    ...spellCard(played),
    menus: [
      ...menuOf('teachable', TEACH_SPELL.id(state), 'Teach it to'),
      ...menuOf('knownBy', UNTEACH_SPELL.id(state), 'Take it from'),
    ],
    buttons: [
      EDIT_SPELL.button('Edit', state, 'primary'),
      ...(rules.points ? [OPEN_DESIGNER.button('Change its design', { design, secret: false, spell: id })] : []),
      HIDE_SPELL.button(stored.hidden ? 'Show to players' : 'Hide from players', { ...state, hidden: !stored.hidden }),
      REMOVE_SPELL.button('Remove', { ...state, isConfirmed: false }, 'danger'),
      backButton(state),
    ],
  });
}

export function editSpellForm({ character }: PanelSelection, { id, stored, rules }: SpellOnPanel): Form {
  const { name, level, description = '', damage, duration } = writeSpell(stored);
  return formOf(
    EDIT_SPELL_FORM.id({ character, spell: id }),
    `Edit ${name}`,
    name.length <= LIMITS.name && textField('name', 'Name', LIMITS.name, { value: name, required: true }),
    rules.dice && numberField('level', 'Level', { value: level?.toString(), required: level !== undefined }),
    // A text that is too long for its field is left out of the form, so that it is kept as it is.
    description.length <= LIMITS.description &&
      textField('description', 'Description', LIMITS.description, { value: description || undefined, paragraph: true }),
    numberField('damage', 'Damage dice', { value: damage ? String(damage) : undefined }),
    durationField(duration),
  );
}

export function removeSpellQuestionPage({ character }: PanelSelection, { id, stored, knownBy }: SpellOnPanel): Message {
  const question = joined(
    ' ',
    `${bold(stored.name)} leaves the book, and past casts stay as they were.`,
    knownBy.length > 0 && `${count(knownBy.length, 'character')} will forget it.`,
  );
  return panelPage({ character }, 'Remove this spell?', question, [
    REMOVE_SPELL.button('Remove for good', { character, spell: id, isConfirmed: true }, 'danger'),
  ]);
}
