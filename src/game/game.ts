import { randomBytes } from 'node:crypto';
import { SECRET_BYTES } from '../engine/dice/roll.js';
import { isUnavailable } from '../store/database.js';
import type { Store } from '../store/store.js';
import { Refusal } from '../text/refusal.js';
import * as characters from './characters/characters.js';
import { status, suggestCharacters } from './characters/choose.js';
import { recorded, viewEntry } from './journal/entries.js';
import { exportJournal, history } from './journal/history.js';
import { reveal } from './journal/reveal.js';
import { adjust } from './play/adjust.js';
import { cast, castFromForm, statsForm } from './play/cast.js';
import { rest } from './play/rest.js';
import { preview, risk, willOf } from './play/risk.js';
import { roll } from './play/roll.js';
import { undo } from './play/undo.js';
import * as spellbook from './spells/book.js';
import * as learning from './spells/learning.js';
import * as gms from './table/gms.js';
import * as scenarios from './table/scenarios.js';
import { channelOf, openTable, type Table, tableAt } from './table/table.js';
import type { Recorded, Seat } from './types.js';

/** This interaction has acted before. It carries the entry that it made then, if it made one. */
export class Repeated extends Refusal {
  constructor(readonly recorded?: Recorded) {
    super('That was done already, so nothing changed this time.');
  }
}

/** The database is locked or full. Nothing was written, and the same request can be tried again. */
export class Unavailable extends Error {}

export type Game = ReturnType<typeof openGame>;
type Act<Args extends unknown[], Result> = (table: Table, ...args: Args) => Result;
type Move<Args extends unknown[], Result> = (seat: Seat, ...args: Args) => Result;

/** Everything that can happen at a table, each in one transaction. */
export function openGame(store: Store, newSecret: () => Buffer = () => randomBytes(SECRET_BYTES)) {
  function inTransaction<Result>(mode: 'read' | 'write', seat: Seat, act: Act<[], Result>): Result {
    try {
      return store.transaction(mode, () => act(tableAt({ store, newSecret }, seat, channelOf(store, seat))));
    } catch (error) {
      throw isUnavailable(error) ? new Unavailable(String(error)) : error;
    }
  }

  function reads<Args extends unknown[], Result>(act: Act<Args, Result>): Move<Args, Result> {
    return (seat, ...args) => inTransaction('read', seat, (table) => act(table, ...args));
  }

  function writes<Args extends unknown[], Result>(act: Act<Args, Result>): Move<Args, Result> {
    return (seat, ...args) =>
      inTransaction('write', seat, (table) => {
        if (store.handle.run(seat.request).changes === 0) {
          const entry = store.journal.byRequest.get(table.channel, seat.request);
          throw new Repeated(entry && recorded(table, entry));
        }
        openTable(store, seat, table.channel);
        return act(table, ...args);
      });
  }

  return {
    /** Gives the moves made in `work` one commit. */
    together: <Result>(work: () => Result): Result => store.transaction('write', work),

    cast: writes(cast),
    statsForm: reads(statsForm),
    castFromForm: writes(castFromForm),
    roll: writes(roll),
    viewEntry: reads(viewEntry),
    reveal: writes(reveal),
    rest: writes(rest),
    adjust: writes(adjust),
    undo: writes(undo),
    status: reads(status),
    history: reads(history),
    exportJournal: reads(exportJournal),
    preview: reads(preview),
    risk: reads(risk),
    willOf: reads(willOf),

    addGm: writes(gms.addGm),
    removeGm: writes(gms.removeGm),
    listGms: reads(gms.listGms),

    startScenario: writes(scenarios.startScenario),
    renameScenario: writes(scenarios.renameScenario),
    scenarioToEnd: reads(scenarios.scenarioToEnd),
    endScenario: writes(scenarios.endScenario),
    listScenarios: reads(scenarios.listScenarios),
    suggestScenarios: reads(scenarios.suggestScenarios),

    createCharacter: writes(characters.createCharacter),
    editCharacter: writes(characters.editCharacter),
    useCharacter: writes(characters.useCharacter),
    deleteCharacter: writes(characters.deleteCharacter),
    listCharacters: reads(characters.listCharacters),
    suggestCharacters: reads(suggestCharacters),

    spell: reads(spellbook.requireSpell),
    searchBook: reads(spellbook.searchBook),
    wholeBook: reads(spellbook.wholeBook),
    removeSpell: writes(spellbook.removeSpell),
    requireImporter: reads(spellbook.requireImporter),
    importSpells: writes(spellbook.importSpells),
    addSpell: writes(learning.addSpell),
    learnSpell: writes(learning.learnSpell),
    askToLearn: writes(learning.askToLearn),
    settleRequest: writes(learning.settleRequest),
    reviewRequest: reads(learning.reviewRequest),
    listRequests: reads(learning.listRequests),

    forget(seat: Seat, user: string): void {
      if (user !== seat.user) throw new Refusal('That button is someone else’s. To erase yourself, use /forget.');
      writes(() => store.eraseUser(user))(seat);
      // Once the commit, which may be a shared one, is done.
      queueMicrotask(store.scrub);
    },
  };
}
