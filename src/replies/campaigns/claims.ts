// This file holds the replies about claiming imported characters that have no owner yet.

import type { ClaimableCharacter, ClaimList } from '../../game/campaigns/types.js';
import type { CharacterGiven } from '../../game/characters/types.js';
import type { Result } from '../../game/types.js';
import { MY_SHEET } from '../casting/controls.js';
import { statsOf } from '../characters/stats.js';
import { toAudience } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { markUserText } from '../kit/marks.js';
import { bold, escaped } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import { playerName } from '../kit/people.js';
import { announcement, type Menu, type Message } from '../kit/reply.js';
import { checkCode } from '../tables/scenarios.js';
import { CLAIM } from './controls.js';

export function claimMenu(id: string, characters: readonly ClaimableCharacter[], offset: number): Menu[] {
  const options = menuPage(characters, offset, (view) => ({
    label: markUserText(clip(view.character ?? '', 98)),
    value: String(view.id),
    description: statsOf(view),
  }));
  return options.length > 0 ? [{ id, placeholder: 'Claim a character', options }] : [];
}

export function claimsReply({ characters, scenario }: ClaimList, offset: number = 0): Message {
  const description =
    characters.length > 0
      ? 'Pick a character below to play it. Each goes to whoever picks it first.'
      : 'No character waits to be claimed. Type `/cast` for your sheet.';
  return announcement({
    embed: {
      title: scenario ? `Started: ${escaped(scenario.name)}` : 'Ready-made characters',
      color: COLORS.table,
      description,
      ...(scenario && checkCode(scenario)),
    },
    menus: claimMenu(CLAIM.id({ scenario: scenario?.id }), characters, offset),
  });
}

export function claimedReply(result: Result<CharacterGiven>): Message {
  return toAudience(result, ({ view }) => ({
    text: `${bold(playerName(view.player))} now plays ${bold(view.character ?? '')}: ${statsOf(view)}.`,
    buttons: [MY_SHEET.button('My sheet', { secret: false }, 'primary')],
    news: true,
  }));
}
