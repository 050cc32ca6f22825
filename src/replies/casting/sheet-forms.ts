// This file builds the forms that a sheet opens.

import type { Rules } from '../../engine/rules.js';
import type { NewcomerView, Sheet } from '../../game/casting/types.js';
import type { StatValues } from '../../game/characters/types.js';
import { LIMITS } from '../../text/limits.js';
import { healthField, statField, statsPlayed } from '../characters/stats.js';
import { TARGET_LENGTH } from '../fights/targets.js';
import { bold } from '../kit/markup.js';
import type { Form, Message } from '../kit/reply.js';
import { MOST_FORM_FIELDS, privately } from '../kit/reply.js';
import { EDIT_FORM, FIND_FORM, JOIN_PARTY, MAKE_FORM, SHEET, TARGET_FORM } from './controls.js';
import { sheetReply } from './sheet.js';

export function findFormReply(sheet: Sheet | NewcomerView): Form | Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  const field = { name: 'words', label: 'Words from its name or description', required: true, maxLength: LIMITS.name };
  return { kind: 'form', id: FIND_FORM.id(sheet.state), title: 'Find a spell', fields: [field] };
}

function casterForm(id: string, title: string, rules: Rules, name: string | null, stats?: StatValues): Form {
  // A table with one rule needs all of that rule's stats for a new caster. A table with both needs either set.
  const isRequired = !stats && !(rules.dice && rules.points);
  const fields = statsPlayed(rules).map((stat) => ({
    ...statField(stat, isRequired),
    value: stats?.[stat]?.toString(),
  }));
  const value = name !== null && name.length <= LIMITS.name ? name : undefined;
  return {
    kind: 'form',
    id,
    title,
    fields: [{ name: 'name', label: 'Name', value, required: false, maxLength: LIMITS.name }, ...fields],
  };
}

/**
 * Builds the form for a new character. Only a player's first character may be left unnamed, and takes the player's
 * name.
 */
export function makeFormReply(rules: Rules, player: string | null, secret?: boolean): Form {
  const form = casterForm(
    MAKE_FORM.id({ secret }),
    player === null ? 'A new character' : 'Make my caster',
    rules,
    player,
  );
  return {
    ...form,
    fields: form.fields.map((field) => ({
      ...field,
      required: field.required || (player === null && field.name === 'name'),
    })),
  };
}

export function editFormReply(sheet: Sheet | NewcomerView): Form | Message {
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  const form = casterForm(EDIT_FORM.id(sheet.state), 'Edit this caster', sheet.rules, sheet.view.character, sheet.view);
  const value = sheet.namedStats.map(({ name, dice }) => `${name} ${dice}`).join('\n');
  const hint = 'Each with its dice. To take one away, give it 0.';
  const others = {
    name: 'stats',
    label: 'Other stats',
    hint,
    value,
    required: false,
    maxLength: LIMITS.description,
    paragraph: true,
  };
  return {
    ...form,
    fields: [...form.fields, ...(value ? [others] : []), healthField(sheet.view.health)].slice(0, MOST_FORM_FIELDS),
  };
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
  return {
    kind: 'form',
    id: TARGET_FORM.id(sheet.state),
    title: 'For the next casts and rolls',
    fields: [
      { name: 'target', label: 'Target', hint, value: target, required: false, maxLength: TARGET_LENGTH },
      { name: 'note', label: 'Note', value: note, required: false, maxLength: LIMITS.note },
    ],
  };
}
