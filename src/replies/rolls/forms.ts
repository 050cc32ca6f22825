// Builds the forms for a contest and for ordinary dice, and the fields that they share with the forms for a call.

import { NOTATION_LIMITS } from '../../engine/dice/notation.js';
import { castingStat, statNamed } from '../../engine/dice/stats.js';
import type { Rules } from '../../engine/rules.js';
import type { Sheet } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { NEW_CONTEST_FORM, SUM_FORM } from '../casting/controls.js';
import {
  type Form,
  type FormField,
  formOf,
  type MenuOption,
  numberField,
  OPTION_LENGTH,
  textField,
} from '../kit/forms.js';
import { MENU_SIZE } from '../kit/pages.js';

export const OTHER_STAT_FIELD = textField('otherStat', 'Or another stat', LIMITS.name);
export const MODIFIER_FIELD = numberField('modifier', 'Modifier', {
  hint: 'Dice to add, such as 2 or -1.',
  signed: true,
});

function namesAsOptions(names: readonly string[]): MenuOption[] {
  const fitting = names.filter((name) => name.length <= OPTION_LENGTH).slice(0, MENU_SIZE);
  return fitting.map((name) => ({ label: name, value: name }));
}

export function statMenuField(stats: readonly string[], rules: Rules, hint?: string): FormField {
  const played = stats.filter((name) => rules.dice || castingStat(statNamed(name)) !== 'pedhetl');
  return { kind: 'menu', name: 'stat', label: 'Stat', hint, options: namesAsOptions(played) };
}

export function newContestFormReply(
  { state, view, rules, aim }: Sheet,
  stats: readonly string[],
  targets: readonly string[],
): Form {
  const options = namesAsOptions(targets.filter((name) => name !== view.character));
  return formOf(
    NEW_CONTEST_FORM.id(state),
    `A contest for ${view.character}`,
    statMenuField(stats, rules),
    OTHER_STAT_FIELD,
    options.length > 0 && {
      kind: 'menu',
      name: 'target',
      label: 'Opponent',
      hint: 'It rolls the same stat.',
      options,
      value: aim?.target,
    },
    numberField('against', 'Against', {
      hint: 'The other side’s dice, in place of an opponent. With neither, it is a test.',
    }),
    MODIFIER_FIELD,
  );
}

export function sumFormReply({ state, view, aim }: Sheet, targets: readonly string[]): Form {
  const others = targets.filter((name) => name !== view.character);
  const options = namesAsOptions([...new Set(aim?.target ? [aim.target, ...others] : others)]);
  return formOf(
    SUM_FORM.id(state),
    `Dice for ${view.character}`,
    textField('dice', 'Dice', NOTATION_LIMITS.length, { hint: 'Such as d20, 2d6+1 or 4d6kh3.', required: true }),
    options.length > 0 && {
      kind: 'menu',
      name: 'target',
      label: 'Target',
      hint: 'You can then deal the total to it as damage.',
      options,
      value: aim?.target,
    },
    textField('note', 'Note', LIMITS.note, { value: aim?.note }),
  );
}
