import { randomBytes } from '@noble/hashes/utils.js';
import { SECRET_BYTES } from '../engine/dice/roll.js';
import type { Store } from '../store/store.js';
import * as backfires from './backfires/backfire-table.js';
import { backfireToNarrate, narrate } from './backfires/narration.js';
import { listEffects, status } from './board/status.js';
import { answerCall, answerForm, rollTheRest } from './calls/answer.js';
import { closeCall, makeCall } from './calls/call.js';
import { claimCharacter, claims } from './campaigns/claims.js';
import { wholeCampaign } from './campaigns/export.js';
import { isBare } from './campaigns/import.js';
import { isNameTaken } from './campaigns/import-characters.js';
import { cast, castFromForm, statsForm } from './casting/cast.js';
import { dealDamage } from './casting/damage.js';
import { findOnSheet, isLongBook } from './casting/find.js';
import { castOdds, willOf } from './casting/odds.js';
import { offers } from './casting/offers.js';
import { sheetOf } from './casting/sheet.js';
import { castAgain, castFromOdds, castLikeEntry, castTap, sheetUnder } from './casting/taps.js';
import { adjust, adjustParty } from './characters/adjust.js';
import * as characters from './characters/characters.js';
import { suggestCharacters } from './characters/choose.js';
import { confirmRename, editCharacter } from './characters/edit.js';
import { giveCharacter } from './characters/give.js';
import { suggestStats } from './characters/named-stats.js';
import { rest } from './characters/rest.js';
import { listCharacters } from './characters/views.js';
import * as imports from './imports/imports.js';
import * as uploads from './imports/uploads.js';
import { exportBatch, history, journalOf } from './journal/history.js';
import { noteMissed, takeMissed } from './journal/missed.js';
import { recap } from './journal/recap.js';
import { detailsOf, viewChanges, viewDice } from './journal/recorded.js';
import { reveal, showToTable } from './journal/reveal.js';
import { redo, undo } from './journal/undo.js';
import { watchedMessages } from './live-messages/contents.js';
import { markCardStale, markStale, noteEdit, trackBoard, trackCard, trackEntries } from './live-messages/tracking.js';
import type { EditNote, EntryMessage, LiveMessage } from './live-messages/types.js';
import * as panel from './panel/panel.js';
import { roll, rollFromForm, rollTap, statOfDraft } from './rolls/roll.js';
import * as book from './spells/book.js';
import * as editing from './spells/editing.js';
import { differsFromBook } from './spells/import.js';
import * as learning from './spells/learning.js';
import * as requests from './spells/requests.js';
import { channelToDrop, dropChannel, leaveTable, showTable, whereTablePlays } from './tables/channels.js';
import { forget } from './tables/forget.js';
import * as gms from './tables/gms.js';
import { joinTable } from './tables/join.js';
import { requireNoneLost } from './tables/lost.js';
import { isGm, may, permit } from './tables/permissions.js';
import * as scenarios from './tables/scenarios.js';
import { startScenario } from './tables/start.js';
import { isPlainAt, setStyle } from './tables/style.js';
import { channelOf, inRoom, openTable, tableAt } from './tables/table.js';
import { statusOfNames } from './tables/typed-names.js';
import type { Committed, RowId, Seat } from './tables/types.js';
import { passTime } from './time/clock.js';
import { dismiss } from './time/dismiss.js';
import { addEffect, removeEffect, suggestEffects } from './time/effects.js';
import { transactions } from './transactions.js';

export type Game = ReturnType<typeof openGame>;

/** Everything that can happen at a table, each in one transaction. `onFault` hears of work that no reply waits on. */
export function openGame(
  store: Store,
  newSecret: () => Uint8Array = () => randomBytes(SECRET_BYTES),
  onFault: (error: unknown) => void = console.error,
) {
  const listeners: ((event: Committed) => void)[] = [];
  const afterCommit = (event: Committed): void =>
    store.onCommit(() => {
      for (const listener of listeners) listener(event);
    });
  const services = { store, newSecret, afterCommit };
  const { inTransaction, reads, writes, writesRepeatably } = transactions(services);

  store.scrubber.onNamesErased = (table) => markStale(services, table, true);
  listeners.push(({ kind }) => {
    if (kind === 'erased') store.scrubber.request().catch(onFault);
  });

  return {
    /** Gives the moves made in `work` one commit. */
    together: <Result>(work: () => Result): Result => store.transaction('write', work),
    /** The one hook for what follows a move. It is called once the move is on disk. */
    afterCommit: (listener: (event: Committed) => void): void => void listeners.push(listener),
    may: reads(may),
    permit: reads(permit),
    isGm: reads((table) => isGm(table)),
    inRoom: reads(inRoom),
    statusOfNames: reads(statusOfNames),
    placesOutsideRoom: reads((table) => (inRoom(table) ? whereTablePlays(table) : undefined)),
    /** Fails as a move would, if the database is locked or full. */
    tryWriting: (): void => inTransaction('write', store.rewriteHeader),
    requireNoneLost: (rows: readonly RowId[]): void => inTransaction('read', () => requireNoneLost(store, rows)),

    cast: writes(cast),
    statsForm: reads(statsForm),
    castFromForm: writes(castFromForm),
    castTap: writes(castTap),
    castLikeEntry: writes(castLikeEntry),
    castFromOdds: writes(castFromOdds),
    castAgain: writes(castAgain),
    backfireToNarrate: reads(backfireToNarrate),
    narrate: writes(narrate),
    dealDamage: writes(dealDamage),
    dismiss: writes(dismiss),
    roll: writes(roll),
    rollTap: writes(rollTap),
    statOfDraft: reads(statOfDraft),
    rollFromForm: writes(rollFromForm),
    suggestStats: reads(suggestStats),

    call: writes(makeCall),
    answerForm: reads(answerForm),
    answerCall: writes(answerCall),
    rollTheRest: writes(rollTheRest),
    closeCall: writes(closeCall),

    rest: writes(rest),
    adjust: writes(adjust),
    adjustParty: writes(adjustParty),
    passTime: writes(passTime),
    undo: writes(undo),
    redo: writes(redo),
    addEffect: writes(addEffect),
    removeEffect: writes(removeEffect),
    listEffects: reads(listEffects),
    suggestEffects: reads(suggestEffects),
    sheet: reads(sheetOf),
    sheetUnder: reads(sheetUnder),
    isLongBook: reads(isLongBook),
    findOnSheet: reads(findOnSheet),
    offers: reads(offers),
    castOdds: reads(castOdds),
    willOf: reads(willOf),

    viewDice: reads(viewDice),
    viewChanges: reads(viewChanges),
    details: reads(detailsOf),
    reveal: writes(reveal),
    showToTable: writes(showToTable),
    journal: reads(journalOf),
    exportBatch: reads(exportBatch),
    history: reads(history),
    recap: reads(recap),
    noteMissed: writesRepeatably(noteMissed),
    // Every command asks, so it takes the write lock only for a user who has lost a reply.
    takeMissed: (seat: Seat) => (store.missed.by.get(seat.user) ? writesRepeatably(takeMissed)(seat) : []),

    joinTable: writes(joinTable, tableAt),
    leaveTable: writes(leaveTable, tableAt),
    channelToDrop: reads(channelToDrop),
    dropChannel: writes(dropChannel),
    showTable: reads(showTable),
    setStyle: writes(setStyle),
    /** The same for every seat at one table, for taking turns. */
    tableKey: (seat: Seat): string => `table ${channelOf(store, seat)?.home ?? seat.parent ?? seat.channel}`,
    tableId: (seat: Seat): number | undefined => channelOf(store, seat)?.tableId,
    isPlain: (seat: Seat): boolean => isPlainAt(store, seat),
    addGm: writes(gms.addGm),
    becomeGm: writes(gms.becomeGm),
    removeGm: writes(gms.removeGm),
    dropDeletedRoles: writesRepeatably(gms.dropDeletedRoles),
    listGms: reads(gms.listGms),
    forget: writesRepeatably(forget),
    /** For the host: tables whose server has gone. */
    eraseTables: (tables: readonly number[]): void =>
      inTransaction('write', () => {
        for (const table of tables) store.erasure.eraseTable(table);
        afterCommit({ kind: 'erased' });
      }),
    /** Resolves once whatever has been erased so far is out of the file too. */
    scrubbed: (): Promise<void> => store.scrubber.done(),
    /** Tells the scrubber that people are playing, so that it does not hold them up. */
    noteRequest(): void {
      store.scrubber.lastRequestAt = performance.now();
    },
    eraseWhatIsOwed: (): Promise<void> => store.scrubber.catchUp(),
    isScrubStuck: (): boolean => store.scrubber.isStuck,

    panel: reads(panel.panelOf),
    effectsToEnd: reads(panel.effectsToEnd),
    endEffect: writes(panel.endEffect),
    pausedScenarios: reads(panel.pausedScenarios),
    resumeScenario: writes(panel.resumeScenario),

    status: reads(status),
    trackBoard: writesRepeatably(trackBoard, openTable),
    trackCard: writesRepeatably(trackCard),
    markCardStale: writesRepeatably(markCardStale),
    trackEntries: (messages: readonly EntryMessage[]): void =>
      inTransaction('write', () => trackEntries(services, messages)),
    tablesWithStaleMessages: (): number[] => inTransaction('read', () => store.liveMessages.staleTables.all()),
    watchedMessages: (table: number): LiveMessage[] => inTransaction('read', () => watchedMessages(services, table)),
    noteEdit: (key: LiveMessage['key'], note: EditNote): void =>
      inTransaction('write', () => noteEdit(services, key, note)),
    clearStale: (table: number): void =>
      void inTransaction('write', () => store.liveMessages.setBoardsStale.run({ table, stale: 0 })),

    startScenario: writes(startScenario),
    renameScenario: writes(scenarios.renameScenario),
    scenarioToEnd: reads(scenarios.scenarioToEnd),
    endScenario: writes(scenarios.endScenario),
    listScenarios: reads(scenarios.listScenarios),
    suggestScenarios: reads(scenarios.suggestScenarios),

    createCharacter: writes(characters.createCharacter),
    editCharacter: writes(editCharacter),
    confirmRename: writes(confirmRename),
    introduce: writes(characters.introduce),
    useCharacter: writes(characters.useCharacter),
    giveCharacter: writes(giveCharacter),
    retireCharacter: writes(characters.retireCharacter),
    deleteCharacter: writes(characters.deleteCharacter),
    listCharacters: reads(listCharacters),
    suggestCharacters: reads(suggestCharacters),

    spell: reads(book.showSpell),
    searchBook: reads(book.searchBook),
    wholeBook: reads(book.wholeBook),
    addSpell: writes(editing.addSpell),
    editSpell: writes(editing.editSpell),
    removeSpell: writes(editing.removeSpell),
    learnSpell: writes(learning.learnSpell),
    unlearnSpell: writes(learning.unlearnSpell),
    askToLearn: writes(learning.askToLearn),
    settleRequest: writes(learning.settleRequest),
    reviewRequest: reads(requests.reviewRequest),
    withdrawRequest: writes(requests.withdrawRequest),
    listRequests: reads(requests.listRequests),

    removeBackfires: writes(backfires.removeBackfires),
    backfireList: reads(backfires.backfireListOf),
    wholeBackfires: reads(backfires.wholeBackfires),

    wholeCampaign: reads(wholeCampaign),
    claims: reads(claims),
    claimCharacter: writes(claimCharacter),

    permitImport: reads(uploads.permitImport),
    isBare: reads(isBare),
    isNameTaken: reads(isNameTaken),
    differsFromBook: reads(differsFromBook),
    beginImport: writesRepeatably(uploads.beginImport, openTable),
    pendingImport: reads(uploads.pendingImport),
    keepPreview: writesRepeatably(uploads.keepPreview),
    waitingPreview: reads(uploads.waitingPreview),
    correctImport: writesRepeatably(uploads.correctImport),
    keptFile: reads(uploads.keptFile),
    endImport: writesRepeatably(uploads.endImport),
    importSpells: writes(imports.importSpells, tableAt),
    importBackfires: writes(imports.importBackfires, tableAt),
    importCampaign: writes(imports.importCampaign, tableAt),
  };
}
