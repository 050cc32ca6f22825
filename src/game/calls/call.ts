// Makes and closes a call, in which a GM asks the party or one player for a cast or a roll.

import { statNamed } from '../../engine/dice/stats.js';
import type { CallRow, NewCall } from '../../store/calls/calls.js';
import { flag, idOf } from '../../store/connection.js';
import { LIMITS } from '../../text/limits.js';
import { noLongerThan, requireVisibleName } from '../../text/names.js';
import { quote, Refusal, see, WrongValues } from '../../text/refusal.js';
import { nothingToCastBy } from '../casting/refusals.js';
import { chooseCharacter, partyCharacters } from '../characters/choose.js';
import { spellAndLevel } from '../spells/book.js';
import { permit } from '../tables/permissions.js';
import { requireRule } from '../tables/rules.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { ensurePlayer, type Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import type { ForChannel } from '../types.js';
import { callById, cardOf, chooseAnswerer } from './card.js';
import type { Call, CallOptions } from './types.js';

function whatIsCalled(
  table: Table,
  order: CallOptions,
): Pick<NewCall, 'level' | 'spellId' | 'spell' | 'stat' | 'against'> {
  const { stat, against = null } = order;
  const isCast = (order.level ?? order.spell) !== undefined;
  if (isCast === (stat !== undefined)) {
    const { dice } = table.rules;
    throw new WrongValues(
      `Call for a cast, by its ${dice ? 'level or ' : ''}spell, or else for a test, by its stat.`,
      ['level', 'spell', 'stat'],
      { typed: `For example: ${dice ? '/call level:6, or ' : ''}/call stat:Bákte` },
    );
  }
  if (stat !== undefined) return { level: null, spellId: null, spell: null, stat: statNamed(stat).name, against };
  if (against !== null)
    throw new WrongValues('A contest is rolled on a stat, and a cast is no contest.', ['against'], {
      typed: 'For example: /call stat:Bákte against:4',
    });
  const { spell, level } = spellAndLevel(table, order);
  if (spell && !visibilityOf(table, 'table', { spell }).name) {
    throw new Refusal(`${quote(spell.name)} is hidden, and a call is public.`, {
      typed: `Show it first: /spell edit spell:${spell.name} hidden:false`,
      tapped: 'Show it to players first, in the Spellbook.',
      place: 'panelBook',
    });
  }
  if (!spell) requireRule(table, 'dice');
  else if (level === undefined && !spell.design) throw nothingToCastBy(table, spell);
  const label = order.spell && requireVisibleName(noLongerThan('spell', order.spell, LIMITS.name));
  return {
    level: level ?? null,
    spellId: spell?.id ?? null,
    spell: spell?.name ?? label ?? null,
    stat: null,
    against: null,
  };
}

/** Returns the users who have a character in play whose name the table knows. */
function partyUsers(table: Table): string[] {
  const users = partyCharacters(table).flatMap(
    (character) => (visibilityOf(table, 'table', { character }).name && character.user) || [],
  );
  return [...new Set(users)].slice(0, LIMITS.called);
}

/** True if the call will be posted in a private thread, where mentioning a player would add them to the thread. */
function isPostedInPrivateThread({ store, seat, home, isScreen }: Table): boolean {
  return isScreen ? store.channels.byId.get(home)?.isPrivateThread === 1 : seat.privateThread;
}

export function makeCall(table: Table, order: CallOptions): ForChannel<Call> {
  permit(table, 'call');
  const { store, id, seat } = table;
  if (seat.direct)
    throw new Refusal(
      'A call is for a table’s players, and here you are the only one.',
      see('sheet', 'Type /cast or /roll.'),
    );
  const what = whatIsCalled(table, order);
  const chosen =
    order.character === undefined ? undefined : chooseCharacter(table, { character: order.character }, 'cast');
  if (chosen && !chosen.npc && !visibilityOf(table, 'table', { character: chosen }).name) {
    throw new Refusal(
      `The table does not know ${quote(chosen.name)} by name, and a call is public. Choose another character, or cast for it from its Sheet.`,
    );
  }
  const [user, name] = chosen?.user && !chosen.npc ? [chosen.user] : [order.player?.id, order.player?.name];
  const forPlayer = user === undefined ? null : ensurePlayer(table, user, name);
  const call = idOf(
    store.calls.add.run(id, {
      ...what,
      scenario: runningOrNewScenario(table).id,
      player: ensurePlayer(table),
      forPlayer,
      character: chosen && !chosen.npc ? chosen.id : null,
      // Players cannot read a GM's screen, so a call made there is posted where they play.
      privateArea: table.isScreen ? null : (table.privateAreas[0] ?? null),
      mayMention: flag(!isPostedInPrivateThread(table)),
      modifier: order.modifier || null,
      note: order.note ?? null,
    }),
  );
  const row = callById(table, call);
  for (const called of user === undefined ? partyUsers(table) : [user])
    store.calls.setLine.run(call, ensurePlayer(table, called), chooseAnswerer(table, row, called)?.id ?? null, null);
  store.calls.closeAllBut.run(id, LIMITS.openCalls);
  return cardOf(table, row);
}

export function isCallHere(table: Table, call: CallRow): boolean {
  return call.privateArea === (table.privateAreas[0] ?? null);
}

/**
 * Returns a call, and refuses unless the asker is where its card is, so that everyone who reads the card can see the
 * answer.
 */
export function callHere(table: Table, id: number): CallRow {
  const call = callById(table, id);
  if (isCallHere(table, call)) return call;
  throw new Refusal('That call was made in another channel. Press its buttons there.');
}

export function closeCall(table: Table, id: number): ForChannel<Call> {
  permit(table, 'call');
  table.store.calls.close.run(callHere(table, id).id);
  return cardOf(table, callById(table, id));
}
