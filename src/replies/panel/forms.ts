// This file builds the forms that the panel opens. Each field matches an option of the typed command.

import type { Panel } from '../../game/panel/types.js';
import { LIMITS } from '../../text/limits.js';
import { formatNumber } from '../../text/words.js';
import { healthField, statField, statsPlayed } from '../characters/stats.js';
import type { Form, FormField } from '../kit/forms.js';
import { checkbox, formOf, numberField, textField } from '../kit/forms.js';
import { MODIFIER_FIELD, OTHER_STAT_FIELD, statMenuField } from '../rolls/forms.js';
import {
  ADJUST_FORM,
  CALL_FORM,
  DAMAGE_FORM,
  EFFECT_FORM,
  GIVE_FORM,
  NPC_FORM,
  type PANEL_FORM,
  RENAME_FORM,
  SHORT_REST_FORM,
  SPELL_FORM,
  START_SCENARIO_FORM,
} from './controls.js';

export type PanelForm = ReturnType<typeof PANEL_FORM.read>['form'];

function nameField(placeholder: string, value?: string): FormField {
  return textField('name', 'Name', LIMITS.name, { required: true, placeholder, value });
}

export function durationField(value?: string): FormField {
  const hint = 'Such as 10 minutes, or permanent. Leave it empty if it is over at once.';
  return textField('duration', 'Duration', LIMITS.name, { hint, value });
}

/**
 * A call has six things to ask and a form holds five, so a modifier takes a form for casts alone or for tests alone.
 */
function callForm(form: 'call' | 'callCast' | 'callTest', { chosen, rules }: Panel, stats: readonly string[]): Form {
  const [takesCast, takesTest] = [form !== 'callTest', form !== 'callCast'];
  return formOf(
    CALL_FORM.id({ character: chosen?.id }),
    `Call on ${chosen?.player ?? 'the party'}`,
    takesCast &&
      rules.dice &&
      numberField('level', 'Level', {
        hint: takesTest ? 'For a cast. Give this, a spell or a stat.' : 'Give this or a spell.',
      }),
    takesCast &&
      textField('spell', 'Spell', LIMITS.name, {
        hint: rules.dice ? 'From the book, or any name with a level.' : 'From the book.',
      }),
    takesTest && statMenuField(stats, rules, 'For a test.'),
    !takesCast && OTHER_STAT_FIELD,
    takesTest && numberField('against', 'Against', { hint: 'Makes the test a contest, against this many dice.' }),
    form !== 'call' && MODIFIER_FIELD,
    textField('note', 'Note', LIMITS.note, { placeholder: 'Seal the door before the water comes.' }),
  );
}

function adjustForm({ chosen, casters }: Panel): Form {
  const { reservoir = null, power = null } = casters.items[0] ?? {};
  const amountField = (name: string, label: string, left: number | null, example: number): FormField | false =>
    left !== null &&
    numberField(name, label, {
      required: reservoir === null || power === null,
      signed: true,
      hint: `${example} restores, and -${example} drains. It has ${formatNumber(left)} now.`,
    });
  return formOf(
    ADJUST_FORM.id({ character: chosen?.id }),
    `Adjust ${chosen?.name ?? ''}`,
    amountField('power', 'Power points', power, 10),
    amountField('reservoir', 'Dice', reservoir, 2),
    textField('reason', 'Reason', LIMITS.note),
  );
}

/** Builds one of the panel's forms. `listStats` returns those that a call may ask for. */
export function panelFormReply(form: PanelForm, panel: Panel, listStats: () => readonly string[]): Form {
  const { chosen, casters, scenario, rules } = panel;
  const state = { character: chosen?.id };
  switch (form) {
    case 'effect':
      return formOf(
        EFFECT_FORM.id(state),
        `An effect on ${chosen?.name ?? 'everyone'}`,
        nameField('Stunned'),
        numberField('dice', 'Dice', {
          signed: true,
          hint: 'Added to each cast, such as -1 or 2. Leave it empty for a plain condition.',
        }),
        textField('lasts', 'Lasts', LIMITS.name, {
          hint: 'Such as 20 seconds, or permanent. Leave it empty for this scenario.',
        }),
        numberField('casts', 'Casts', { hint: 'End it after this many.' }),
        checkbox('tests', 'On tests too', { hint: 'For a wound, or anything else that touches tests and contests.' }),
      );
    case 'call':
    case 'callCast':
    case 'callTest':
      return callForm(form, panel, listStats());
    case 'adjust':
      return adjustForm(panel);
    case 'rest':
      return formOf(
        SHORT_REST_FORM.id(state),
        `A short rest for ${chosen?.name ?? 'everyone'}`,
        rules.dice && numberField('dice', 'Dice to restore', { required: !rules.points }),
        rules.points && numberField('points', 'Power points to restore', { required: !rules.dice }),
      );
    case 'give':
      return formOf(GIVE_FORM.id({ character: chosen?.id ?? 0 }), `Give ${chosen?.name ?? ''}`, {
        kind: 'user',
        name: 'player',
        label: 'Who is to have it?',
        hint: 'It keeps its totals and its spells.',
        required: true,
      });
    case 'damage':
      return formOf(
        DAMAGE_FORM.id(state),
        `Hurt or heal ${chosen?.name ?? ''}`,
        numberField('damage', 'Damage', {
          signed: true,
          hint: `4 hurts, and -4 heals. It has taken ${formatNumber(casters.items[0]?.damage ?? 0)} so far.`,
        }),
        textField('reason', 'Reason', LIMITS.note),
        healthField(casters.items[0]?.health),
      );
    case 'npc':
      return formOf(
        NPC_FORM.id({}),
        'New NPC',
        nameField('The Ferryman'),
        ...statsPlayed(rules).map((stat) => statField(stat, false)),
        numberField('count', 'Introduce how many now?', {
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
        numberField('level', 'Level', { required: true }),
        textField('description', 'Description', LIMITS.description, { paragraph: true }),
        numberField('damage', 'Damage dice'),
        durationField(),
      );
  }
}
