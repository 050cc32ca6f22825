import type { Status } from '../../game/board/types.js';
import type { EitherCopy } from '../../game/types.js';
import { count, joined } from '../../text/words.js';
import { MY_SHEET } from '../casting/controls.js';
import { reservoirAndPowerGauges, statsOf } from '../characters/stats.js';
import { toAsker, toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { escaped } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { casterName } from '../kit/people.js';
import type { Message, MessageBody } from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';
import { effectInBrief } from '../time/effects.js';
import { timeLeftField } from '../time/time-left.js';
import { REFRESH, REST_ALL, STATUS } from './controls.js';

/**
 * The board's lines are limited to this length, so that with a title and footer they fit one message even as plain
 * text.
 */
const BOARD_LENGTH = 1600;
const KEPT = 'The latest /status keeps itself up to date';
const NOT_KEPT = 'I cannot keep this up to date until I am given View Channel here. Refresh redraws it';

export function tableTitle(scenario: string | null, requests: number): string {
  return joined(
    ' · ',
    scenario === null ? 'No scenario is running' : escaped(scenario),
    requests > 0 && `${count(requests, 'request')} waiting`,
  );
}

function statusPage(
  { scenario, effects, casters, inForce, requests, audience }: EitherCopy<Status>,
  canBeKept: boolean,
): MessageBody {
  const secret = audience === 'asker';
  const onEveryone = effects.length > 0 ? `On everyone: ${effects.map(effectInBrief).join(' · ')}\n` : '';
  const fields = timeLeftField('In force', inForce, BOARD_LENGTH / 2);
  const { text, place, buttons } = page(
    casters,
    (label, to) => STATUS.button(label, { secret, offset: to }),
    (caster) =>
      joined(
        '\n',
        casterName(caster),
        reservoirAndPowerGauges(caster) || statsOf(caster),
        caster.effects.map(effectInBrief).join(' · '),
      ),
    BOARD_LENGTH - onEveryone.length - (fields[0]?.value.length ?? 0),
  );
  const shortcuts = [
    MY_SHEET.button('My sheet', { secret }, 'primary'),
    REST_ALL.button('Rest', {}),
    REFRESH.button('Refresh', {}),
    GM_PANEL.button('GM panel', {}),
  ];
  return {
    live: secret ? undefined : { kind: 'board' },
    embed: {
      title: tableTitle(scenario, requests),
      color: COLORS.table,
      description: joined('\n', onEveryone, text || 'No casters to show yet. Type `/cast` to make yours.'),
      fields,
      footer: joined(' · ', place, !secret && (canBeKept ? KEPT : NOT_KEPT)) || undefined,
    },
    buttons: [...(secret ? [] : shortcuts), ...buttons],
  };
}

/** Builds the reply to /status. The public reply is the board, which the bot keeps up to date. */
export function statusReply(status: EitherCopy<Status>, canBeKept: boolean = true): Message {
  const layout = (seen: EitherCopy<Status>): MessageBody => statusPage(seen, canBeKept);
  return status.audience === 'channel' ? toChannel(status, layout) : toAsker(status, layout);
}
