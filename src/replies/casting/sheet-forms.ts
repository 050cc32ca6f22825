// This file builds the forms that a sheet opens.

import type { Rules } from '../../engine/rules.js';
import type { NewcomerView, Sheet } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { healthField, statField, statsPlayed } from '../characters/stats.js';
import { TARGET_LENGTH } from '../fights/targets.js';
import type { Form, FormField } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { bold } from '../kit/markup.js';
import type { Message } from '../kit/reply.js';
import { privately } from '../kit/reply.js';
import { EDIT_FORM, FIND_FORM, JOIN_PARTY, MAKE_FORM, SHEET, TARGET_FORM } from './controls.js';
import { sheetReply } from './sheet.js';

export function findFormReply(sheet: Sheet | NewcomerView): Form | Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  const words = textField('words', 'Words from its name or description', LIMITS.name, { required: true });
  return formOf(FIND_FORM.id(sheet.state), 'Find a spell', words);
}

/** Builds the field for a character's name. A name that is too long for the field is not filled in. */
function nameField(name: string | null, required: boolean): FormField {
  const value = name !== null && name.length <= LIMITS.name ? name : undefined;
  return textField('name', 'Name', LIMITS.name, { value, required });
}

/**
 * Builds the form for a new character. Only a player's first character may be left unnamed, and takes the player's
 * name.
 */
export function makeFormReply(rules: Rules, player: string | null, secret?: boolean): Form {
  // A table with one rule needs all of that rule's stats for a new caster. A table with both needs either set.
  const hasOneRule = !(rules.dice && rules.points);
  return formOf(
    MAKE_FORM.id({ secret }),
    player === null ? 'A new character' : 'Make my caster',
    nameField(player, player === null),
    ...statsPlayed(rules).map((stat) => statField(stat, hasOneRule)),
  );
}

export function editFormReply(sheet: Sheet | NewcomerView): Form | Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  const { state, view, rules, namedStats } = sheet;
  const value = namedStats.map(({ name, dice }) => `${name} ${dice}`).join('\n');
  const hint = 'Each with its dice. To take one away, give it 0.';
  return formOf(
    EDIT_FORM.id(state),
    'Edit this caster',
    nameField(view.character, false),
    ...statsPlayed(rules).map((stat) => statField(stat, false, view[stat])),
    value !== '' && textField('stats', 'Other stats', LIMITS.description, { hint, value, paragraph: true }),
    healthField(view.health),
  );
}

/** Asks before an NPC joins the party, since what the table then learns of it cannot be taken back. */
export function joinQuestionReply(sheet: Sheet | NewcomerView): Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  return privately({
    text: `Make ${bold(sheet.view.character ?? '')} a member of the party? The table then sees its name and totals, and calls include it.`,
    buttons: [
      JOIN_PARTY.button('Join the party', sheet.state, 'primary'),
      SHEET.button('Back', { ...sheet.state, by: 'back' }),
    ],
  });
}

export function targetFormReply(sheet: Sheet | NewcomerView): Form | Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  const { target, note } = sheet.aim ?? {};
  const hint = 'A character’s name, or any other words. Leave it empty for no target.';
  return formOf(
    TARGET_FORM.id(sheet.state),
    'For the next casts and rolls',
    textField('target', 'Target', TARGET_LENGTH, { hint, value: target }),
    textField('note', 'Note', LIMITS.note, { value: note }),
  );
}
