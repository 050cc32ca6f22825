import type { Transactions } from '../transactions.js';
import { channelToDrop, dropChannel, leaveTable, showTable, whereTablePlays } from './channels.js';
import { endScenario } from './end.js';
import { forget } from './forget.js';
import { addGm, becomeGm, dropDeletedRoles, listGms, removeGm } from './gms.js';
import { addChannel, endScreen, joinTable } from './join.js';
import { requireNoneLost } from './lost.js';
import { isGm, may, permit } from './permissions.js';
import { requireRule, setRules, showRules } from './rules.js';
import { listScenarios, renameScenario, scenarioToEnd, suggestScenarios } from './scenarios.js';
import { startScenario } from './start.js';
import { isPlainAt, setStyle } from './style.js';
import { inPrivateArea, tableAt } from './table.js';
import { statusOfNames } from './typed-names.js';
import type { RowId, Seat } from './types.js';

export function tableMoves({ services, inTransaction, reads, writes, idempotentWrite }: Transactions) {
  const { store } = services;
  return {
    may: reads(may),
    permit: reads(permit),
    inPrivateArea: reads(inPrivateArea),
    statusOfNames: reads(statusOfNames),
    joinTable: writes(joinTable, tableAt),
    addChannel: writes(addChannel),
    endScreen: writes(endScreen),
    leaveTable: writes(leaveTable, tableAt),
    channelToDrop: reads(channelToDrop),
    dropChannel: writes(dropChannel),
    showTable: reads(showTable),
    setStyle: writes(setStyle),
    rules: reads(showRules),
    setRules: writes(setRules),
    requireRule: reads(requireRule),
    addGm: writes(addGm),
    becomeGm: writes(becomeGm),
    removeGm: writes(removeGm),
    dropDeletedRoles: idempotentWrite(dropDeletedRoles),
    listGms: reads(listGms),
    forget: idempotentWrite(forget),
    startScenario: writes(startScenario),
    renameScenario: writes(renameScenario),
    scenarioToEnd: reads(scenarioToEnd),
    endScenario: writes(endScenario),
    listScenarios: reads(listScenarios),
    suggestScenarios: reads(suggestScenarios),
    isGm: reads((table) => isGm(table)),
    placesOutsidePrivateArea: reads((table) => (inPrivateArea(table) ? whereTablePlays(table) : undefined)),
    requireNoneLost: (rows: readonly RowId[]): void => inTransaction('read', () => requireNoneLost(store, rows)),
    /** Returns a key that is the same for every seat at one table, so that tables can take turns. */
    tableKey: (seat: Seat): string => `table ${store.channels.likelyHomeOf(seat)}`,
    tableId: (seat: Seat): number | undefined => store.channels.tableOf(seat)?.tableId,
    isPlain: (seat: Seat): boolean => isPlainAt(store, seat),
    /** Erases whole tables, for a host whose bot has left their server. */
    eraseTables: (tables: readonly number[]): void =>
      inTransaction('write', () => {
        for (const table of tables) store.erasure.eraseTable(table);
        services.afterCommit({ kind: 'erased' });
      }),
  };
}
