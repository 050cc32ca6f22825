// Says what waits for the GM: requests, backfires that have not been narrated, and open calls.

import type { OpenCall } from '../../game/calls/types.js';
import type { Panel } from '../../game/panel/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, joined, listInWords } from '../../text/words.js';
import { clip } from '../kit/fitting.js';
import type { MenuOption } from '../kit/forms.js';
import { OPTION_LENGTH } from '../kit/forms.js';
import { markUserText } from '../kit/marks.js';
import { escaped } from '../kit/markup.js';
import { playerName } from '../kit/people.js';
import type { Button } from '../kit/reply.js';
import { PANEL_CALL, PANEL_PAGE } from './controls.js';

const PEOPLE_NAMED = 4;
const NAME_LENGTH = 40;
const LINE_LENGTH = 1000;

/** Escapes or marks a user's words, as the place where they are shown requires. */
type Show = (words: string) => string;

function callName({ stat, against, spell, level }: OpenCall, show: Show): string {
  if (stat) return `${show(clip(stat, NAME_LENGTH))} ${against ? 'contest' : 'test'}`;
  if (spell) return show(clip(spell, NAME_LENGTH));
  return level === undefined ? 'roll' : `level ${level} cast`;
}

function whoIsAwaited({ waitsFor, called }: OpenCall, show: Show): string {
  if (waitsFor.length === 0) return called > 0 ? 'all have answered, so it can be closed' : 'nobody has answered';
  const names = waitsFor.slice(0, PEOPLE_NAMED).map(({ character, player }) => {
    const name = character && character !== player ? `${character} (${playerName(player)})` : playerName(player);
    return show(clip(name, NAME_LENGTH));
  });
  const more = waitsFor.length > PEOPLE_NAMED ? [`${waitsFor.length - PEOPLE_NAMED} more`] : [];
  return `no answer from ${listInWords([...names, ...more], 'and')}`;
}

function backfiresToNarrate({ backfires }: Panel): string | undefined {
  const [newest] = backfires;
  if (!newest) return undefined;
  if (backfires.length === 1) return `1 backfire to narrate (#${newest.number})`;
  return `${backfires.length}${backfires.length === LIMITS.backfiresListed ? ' or more' : ''} backfires to narrate`;
}

/** Returns the panel's first line, or false if nothing waits. */
export function waitingLine(panel: Panel): string | false {
  const items = joined(
    ' · ',
    panel.requests > 0 && count(panel.requests, 'request'),
    backfiresToNarrate(panel),
    ...panel.calls.map((call) => `call for ${callName(call, escaped)}: ${whoIsAwaited(call, escaped)}`),
  );
  return items !== '' && clip(`⏳ **Waiting:** ${items}`, LINE_LENGTH);
}

export function waitingButtons({
  chosen,
  requests,
  backfires,
  calls,
}: Panel): Record<'requests' | 'backfires' | 'call', Button | false> {
  const state = { character: chosen?.id };
  const [call] = calls;
  return {
    requests: PANEL_PAGE.button('Requests', { ...state, page: 'requests' }, requests > 0 ? 'primary' : 'plain'),
    backfires: backfires.length > 0 && PANEL_PAGE.button('Backfires', { ...state, page: 'narrate' }, 'primary'),
    call: call !== undefined && PANEL_CALL.button('Open call', { ...state, call: call.id }, 'primary'),
  };
}

/** Lists what waits for the top of the More menu, where each has a place even when the buttons are full. */
export function waitingOptions(panel: Panel): MenuOption[] {
  const { requests, calls } = panel;
  const backfires = backfiresToNarrate(panel);
  return [
    ...(requests > 0
      ? [{ value: 'requests', label: 'Requests', description: `${count(requests, 'request')} waiting` }]
      : []),
    ...(backfires ? [{ value: 'narrate', label: 'Backfires', description: backfires }] : []),
    ...calls.map((call) => ({
      value: PANEL_CALL.id({ call: call.id }),
      label: `Open call for ${callName(call, markUserText)}`,
      description: clip(whoIsAwaited(call, markUserText), OPTION_LENGTH),
    })),
  ];
}
