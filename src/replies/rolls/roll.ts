// This file builds the replies to /roll, and the sheet's page of stats.

import type { Sheet } from '../../game/casting/types.js';
import type { NeedsDice, RollResult } from '../../game/rolls/types.js';
import { diceCount, joined } from '../../text/words.js';
import { OPEN_CONTEST, OPEN_SUM, PICK_STAT, SHEET } from '../casting/controls.js';
import { answerField } from '../casting/dice.js';
import { diceReply } from '../casting/result.js';
import { statDiceField } from '../characters/stats.js';
import { aimLine, withNearMiss } from '../fights/targets.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import type { Form } from '../kit/forms.js';
import { formOf } from '../kit/forms.js';
import { ifTyped, markUserText } from '../kit/marks.js';
import { bold, escaped, pasteableCommand } from '../kit/markup.js';
import { type Message, privately } from '../kit/reply.js';
import { contestWaitsReply } from './contests.js';
import { DICE_FORM, ENTER_DICE } from './controls.js';

export function diceFormReply(draft: number, stat: string): Form {
  return formOf(DICE_FORM.id({ draft }), 'Your stat’s dice', statDiceField(stat));
}

function needsDiceReply({ draft, character, order }: NeedsDice): Message {
  // No line to paste is offered for another player's character, because /roll has no `player` option.
  const line = !order.player && pasteableCommand('roll', { ...order, dice: 4 });
  const question = `${bold(character)} has no ${bold(order.stat)} yet. How many dice is it?`;
  return privately({
    text: question + ifTyped(` Press the button${line ? `, or type this with your own figure:\n${line}` : '.'}`),
    buttons: [ENTER_DICE.button('Enter dice', { draft }, 'primary')],
    refused: true,
  });
}

export function rollReply(result: RollResult): Message {
  if (result.kind === 'needsDice') return needsDiceReply(result);
  if (result.kind === 'contestWaits') return contestWaitsReply(result);
  const notes = [
    ...answerField(result),
    ...(result.savesStat ? [{ name: 'New stat', value: 'Saved for next time.' }] : []),
    ...(result.isThisOnce
      ? [{ name: 'This once', value: 'The stat keeps its own dice. Edit, on the sheet, changes them.' }]
      : []),
  ];
  return withNearMiss(diceReply(result.recorded, { asker: notes, channel: notes, notice: [] }), result.nearMiss);
}

export function statValue(name: string): string {
  return clip(name, 100);
}

export function statsPageReply({ view, state, tests, aim }: Sheet): Message {
  const options = tests.map(({ name, dice }) => ({
    label: joined(' · ', markUserText(clip(name, 80)), dice !== undefined && diceCount(dice)),
    // The value is derived from the name, because a name may be too long for a value and its position in the list may
    // change.
    value: statValue(name),
    description: dice === undefined ? 'Asks for its dice, once' : undefined,
  }));
  return privately({
    embed: {
      title: clip(`${escaped(view.character ?? '')} · roll a test`, 256),
      color: COLORS.table,
      description: joined(
        '\n',
        'Bákte is the body, Chusétl the shadow self, and Balétl the spirit soul.',
        'A 1, 2 or 3 succeeds, and nothing drains. Contest also takes a modifier, or a stat that is not listed.',
        aimLine({ aim }),
        aim?.target && 'Against a character, it is a contest of that stat.',
        state.secret && '🔒 The roll is secret.',
      ),
    },
    menus: [{ id: PICK_STAT.id(state), placeholder: 'Roll a stat', options }],
    buttons: [
      OPEN_CONTEST.button('Contest', state),
      OPEN_SUM.button('Ordinary dice', state),
      SHEET.button('Back', { ...state, by: 'back' }),
    ],
    live: { kind: 'sheet', state, page: 'tests' },
  });
}
