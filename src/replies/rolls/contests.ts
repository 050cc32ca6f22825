// Asks for the other side's dice in a contest between two characters.

import type { ContestQuestion, ContestWaits } from '../../game/rolls/types.js';
import { statDiceField } from '../characters/stats.js';
import { toAudience, toChannel } from '../kit/audience.js';
import type { Form } from '../kit/forms.js';
import { formOf } from '../kit/forms.js';
import { bold, escaped } from '../kit/markup.js';
import { casterName } from '../kit/people.js';
import type { Message } from '../kit/reply.js';
import { followedBy, replacingMessage } from '../kit/reply.js';
import { ANSWER_CONTEST, CONTEST_FORM } from './controls.js';

export function contestWaitsReply({ draft, challenge, notice }: ContestWaits): Message {
  const buttons = [ANSWER_CONTEST.button('Roll the contest', { draft }, 'primary')];
  const reply = toAudience(challenge, ({ roller, target, stat, audience }) => {
    const answerer = notice
      ? 'It waits for a GM.'
      : audience === 'channel'
        ? 'Its player or a GM presses the button.'
        : 'Press the button to give its dice.';
    return {
      text: `🎲 ${casterName(roller)} challenges ${bold(target)} at ${escaped(stat)}. ${answerer}`,
      buttons: notice ? [] : buttons,
      news: true,
    };
  });
  return followedBy(
    reply,
    notice &&
      toChannel(notice, ({ player }) => ({
        text: `🔒 A secret contest by ${bold(player)} waits for a GM.`,
        buttons,
        news: true,
      })),
  );
}

export function contestFormReply(draft: number, { target, stat, dice }: ContestQuestion): Form {
  return formOf(CONTEST_FORM.id({ draft }), `The dice of ${target}`, statDiceField(stat, dice));
}

/** Takes the button off the message that was waiting, and posts the contest after it. */
export function contestAnsweredReply(rolled: Message): Message {
  return followedBy(replacingMessage({ text: '🎲 Challenge accepted.' }), rolled);
}
