import type { Status } from '../../game/characters/types.js';
import { joined } from '../../text/words.js';
import { listPage } from '../kit/pages.js';
import { type Message, message } from '../kit/reply.js';
import { COLORS, casterName, escaped } from '../kit/text.js';
import { MY_SHEET } from '../play/controls.js';
import { effectInBrief } from '../play/effects.js';
import { REFRESH, REST_ALL, STATUS } from './controls.js';
import { gauges, statsOf } from './stats.js';

/** In public, this is the board. */
export function statusReply({ scenario, effects, casters }: Status, secret: boolean, offset: number): Message {
  const { text, place, buttons } = listPage(
    casters,
    offset,
    (label, to) => STATUS.button(label, { secret, offset: to }),
    (caster) =>
      joined(
        '\n',
        casterName(caster),
        gauges(caster) || statsOf(caster),
        caster.effects.map(effectInBrief).join(' · '),
      ),
  );
  const onEveryone = effects.length > 0 && `On everyone: ${effects.map(effectInBrief).join(' · ')}\n`;
  const shortcuts = [
    MY_SHEET.button('My sheet', {}, 'primary'),
    REST_ALL.button('Rest', {}),
    REFRESH.button('Refresh', {}),
  ];
  return message({
    private: secret,
    board: !secret,
    embed: {
      title: scenario === null ? 'No scenario is running' : escaped(scenario),
      color: COLORS.table,
      description: joined('\n', onEveryone, text || 'No casters to show yet. Type `/cast` to make yours.'),
      footer: joined(' · ', place, !secret && 'The latest /status keeps itself up to date') || undefined,
    },
    buttons: [...(secret ? [] : shortcuts), ...buttons],
  });
}
