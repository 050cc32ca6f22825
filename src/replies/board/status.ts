import type { CasterStatus, Status } from '../../game/board/types.js';
import type { EitherCopy } from '../../game/types.js';
import { count, joined } from '../../text/words.js';
import { MY_SHEET } from '../casting/controls.js';
import { statsOf, totalsOf } from '../characters/stats.js';
import { NEXT_ROUND } from '../fights/controls.js';
import { spellsOnText } from '../fights/targets.js';
import { toAsker, toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { bold, escaped } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { casterName } from '../kit/people.js';
import { ACTED } from '../kit/plain.js';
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

export function tableTitle(scenario: string | null, requests: number, round?: number): string {
  return joined(
    ' · ',
    scenario === null ? 'No scenario is running' : escaped(scenario),
    round !== undefined && `Round ${round}`,
    requests > 0 && `${count(requests, 'request')} waiting`,
  );
}

/** Lists what is on a character: its effects, and then other casters' spells. */
function afflictions({ effects, spellsOn }: CasterStatus): string[] {
  return [...effects.map(effectInBrief), ...spellsOnText(spellsOn)];
}

/** Describes a character on one line, with a tick if it has acted in this round. */
export function casterLine(caster: CasterStatus, isFight: boolean): string {
  const name = isFight && caster.isNpc && caster.character !== null ? bold(caster.character) : casterName(caster);
  const state =
    joined(' · ', ...totalsOf(caster, isFight), ...afflictions(caster)) || (isFight ? 'unhurt' : statsOf(caster));
  return joined(' ', caster.hasActed && ACTED, name, state);
}

function casterLines(caster: CasterStatus): string {
  return joined(
    '\n',
    casterName(caster),
    totalsOf(caster).join('\n') || statsOf(caster),
    afflictions(caster).join(' · '),
  );
}

function statusPage(
  { scenario, effects, casters, inForce, requests, round, audience }: EitherCopy<Status>,
  canBeKept: boolean,
): MessageBody {
  const secret = audience === 'asker';
  const onEveryone = effects.length > 0 ? `On everyone: ${effects.map(effectInBrief).join(' · ')}\n` : '';
  const fields = timeLeftField('In force', inForce, BOARD_LENGTH / 2);
  const { text, place, buttons } = page(
    casters,
    (label, to) => STATUS.button(label, { secret, offset: to }),
    (caster) => (round ? casterLine(caster, true) : casterLines(caster)),
    BOARD_LENGTH - onEveryone.length - (fields[0]?.value.length ?? 0),
  );
  const shortcuts = [
    MY_SHEET.button('My sheet', { secret }, 'primary'),
    ...(round ? [NEXT_ROUND.button('Next round', {})] : []),
    REST_ALL.button('Rest', {}),
    REFRESH.button('Refresh', {}),
    GM_PANEL.button('GM panel', {}),
  ];
  return {
    live: secret ? undefined : { kind: 'board' },
    embed: {
      title: tableTitle(scenario, requests, round),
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
