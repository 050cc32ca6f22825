// This file builds what a bare /cast shows to someone who has no caster in play.

import type { NewcomerView } from '../../game/casting/types.js';
import { PLAYS_ELSEWHERE } from '../../game/tables/types.js';
import { joined } from '../../text/words.js';
import { claimMenu } from '../campaigns/claims.js';
import { CLAIM_ON_SHEET } from '../campaigns/controls.js';
import { COLORS } from '../kit/colors.js';
import { bold } from '../kit/markup.js';
import { type Menu, type Message, privately } from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';
import { BRING_BACK, MAKE_CASTER } from './controls.js';

function gmWithoutCaster(menus: readonly Menu[], playsElsewhere: boolean): Message {
  const description = joined(
    '\n\n',
    'Run the table from your panel. It also makes NPCs, and casts for players who are away.',
    playsElsewhere && PLAYS_ELSEWHERE,
  );
  return privately({
    embed: { title: 'You are a GM here', color: COLORS.table, description },
    menus,
    standsInFor: 'sheet',
    buttons: [GM_PANEL.button('GM panel', {}, 'primary'), MAKE_CASTER.button('Make my caster', {})],
  });
}

export function newcomerReply(
  { playsElsewhere, retired, claimable, isForGm }: NewcomerView,
  offset: number = 0,
): Message {
  const menus = claimMenu(CLAIM_ON_SHEET.id({}), claimable, offset);
  if (isForGm && !retired) return gmWithoutCaster(menus, playsElsewhere);
  const description = joined(
    '\n\n',
    retired && `Make a new one, or bring back ${bold(retired.name)}.`,
    playsElsewhere && PLAYS_ELSEWHERE,
  );
  return privately({
    embed: {
      title: retired ? 'You have no caster in play' : 'You have no caster here yet',
      color: COLORS.table,
      description: description || undefined,
    },
    menus,
    standsInFor: 'sheet',
    buttons: [
      MAKE_CASTER.button('Make my caster', {}, 'primary'),
      ...(retired ? [BRING_BACK.button('Bring back', { character: retired.id, modifier: 0, secret: false })] : []),
    ],
  });
}
