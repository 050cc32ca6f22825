// This file builds the forms that the panel opens. Each field matches an option of the typed command.

import type { Panel } from '../../game/panel/types.js';
import { LIMITS } from '../../text/limits.js';
import { formatNumber } from '../../text/words.js';
import { healthField, statField, statsPlayed } from '../characters/stats.js';
import { clip } from '../kit/fitting.js';
import type { Form, FormField } from '../kit/reply.js';
import { FIGURE_LENGTH, MOST_FORM_FIELDS } from '../kit/reply.js';
import {
  CALL_FORM,
  DAMAGE_FORM,
  EFFECT_FORM,
  NPC_FORM,
  type PANEL_FORM,
  RENAME_FORM,
  SPELL_FORM,
  START_SCENARIO_FORM,
} from './controls.js';

export type PanelForm = ReturnType<typeof PANEL_FORM.read>['form'];

/** This is Discord's limit for the title of a form. */
const TITLE_LENGTH = 45;

function field(name: string, label: string, maxLength: number, more: Partial<FormField> = {}): FormField {
  return { name, label, maxLength, required: false, ...more };
}

function nameField(placeholder: string, value?: string): FormField {
  return field('name', 'Name', LIMITS.name, { required: true, placeholder, value });
}

function formOf(id: string, title: string, ...fields: FormField[]): Form {
  return { kind: 'form', id, title: clip(title, TITLE_LENGTH), fields: fields.slice(0, MOST_FORM_FIELDS) };
}

export function panelFormReply(form: PanelForm, { chosen, casters, scenario, rules }: Panel): Form {
  const state = { character: chosen?.id };
  switch (form) {
    case 'effect':
      return formOf(
        EFFECT_FORM.id(state),
        `An effect on ${chosen?.name ?? 'everyone'}`,
        nameField('Stunned'),
        field('dice', 'Dice', FIGURE_LENGTH, {
          hint: 'Added to each cast, such as -1 or 2. Leave it empty for a plain condition.',
        }),
        field('lasts', 'Lasts', LIMITS.name, {
          hint: 'Such as 20 seconds, or permanent. Leave it empty for this scenario.',
        }),
        field('casts', 'Casts', FIGURE_LENGTH, { hint: 'End it after this many.' }),
        field('tests', 'On tests too?', FIGURE_LENGTH, {
          hint: 'Write yes for a wound, or anything else that touches tests and contests.',
        }),
      );
    case 'call':
      return formOf(
        CALL_FORM.id(state),
        `Call on ${chosen?.player ?? 'the party'}`,
        ...(rules.dice
          ? [field('level', 'Level', FIGURE_LENGTH, { hint: 'For a cast. Give this, a spell or a stat.' })]
          : []),
        field('spell', 'Spell', LIMITS.name, {
          hint: rules.dice ? 'From the book, or any name with a level.' : 'From the book.',
        }),
        field('stat', 'Stat', LIMITS.name, { hint: 'For a test, such as Bákte.' }),
        field('against', 'Against', FIGURE_LENGTH, { hint: 'Makes the test a contest, against this many dice.' }),
        field('note', 'Note', LIMITS.note, { placeholder: 'Seal the door before the water comes.' }),
      );
    case 'damage':
      return formOf(
        DAMAGE_FORM.id(state),
        `Hurt or heal ${chosen?.name ?? ''}`,
        field('damage', 'Damage', FIGURE_LENGTH, {
          hint: `4 hurts, and -4 heals. It has taken ${formatNumber(casters.items[0]?.damage ?? 0)} so far.`,
        }),
        field('reason', 'Reason', LIMITS.note),
        healthField(casters.items[0]?.health),
      );
    case 'npc':
      return formOf(
        NPC_FORM.id({}),
        'New NPC',
        nameField('The Ferryman'),
        ...statsPlayed(rules).map((stat) => statField(stat, false)),
        field('count', 'Introduce how many now?', FIGURE_LENGTH, {
          hint: 'Leave it empty for one hidden NPC. With 2, the table meets Guard 1 and Guard 2.',
        }),
        healthField(),
      );
    case 'start':
      return formOf(START_SCENARIO_FORM.id(state), 'Start a scenario', nameField('The Drowned Tomb'));
    case 'rename':
      return formOf(
        RENAME_FORM.id({ scenario: scenario?.id ?? 0 }),
        'Rename the scenario',
        nameField('The Drowned Tomb', scenario && scenario.name.length <= LIMITS.name ? scenario.name : undefined),
      );
    case 'spell':
    case 'hiddenSpell':
      return formOf(
        SPELL_FORM.id({ ...state, hidden: form === 'hiddenSpell' }),
        form === 'spell' ? 'A new spell' : 'A new spell, hidden from players',
        nameField('Salt Ward'),
        field('level', 'Level', FIGURE_LENGTH, { required: true }),
        field('description', 'Description', LIMITS.description, { paragraph: true }),
        field('damage', 'Damage dice', FIGURE_LENGTH),
        field('duration', 'Duration', LIMITS.name, {
          hint: 'Such as 10 minutes, or permanent. Leave it empty if it is over at once.',
        }),
      );
  }
}
