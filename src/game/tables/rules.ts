// Reads and sets which rules a table plays. Nothing is deleted when they change, so changing back brings it all back.
import { rulesOf } from '../../engine/rules.js';
import { flag } from '../../store/connection.js';
import { Refusal } from '../../text/refusal.js';
import { may, permit } from './permissions.js';
import type { Table } from './table.js';
import { tableAt } from './table.js';
import type { RulesChoice, TableRules } from './types.js';

export function showRules(table: Table): TableRules {
  return { ...table.rules, hasChosenMagic: table.hasChosenMagic, mayChange: may(table, 'setRules') };
}

export function setRules(table: Table, { magic, learning }: RulesChoice): TableRules {
  permit(table, 'setRules');
  table.store.tables.setRules.run(magic ?? null, learning === undefined ? null : flag(learning), table.id);
  return showRules(tableAt(table, table.seat));
}

/** Refuses a move that has no meaning unless the table plays `rule`. */
export function requireRule({ rules }: Table, rule: 'dice' | 'points'): void {
  if (rules[rule]) return;
  throw new Refusal(`That is part of the ${rule} rule, which this table does not play.`, {
    typed: 'A GM can change that with /table rules.',
    tapped: 'A GM can change the rules.',
    place: 'rules',
  });
}

/** Returns the table as if it played both rules, for an export or a reply that must leave out no level or price. */
export function withBothRules(table: Table): Table {
  return { ...table, rules: rulesOf('both', table.rules.learning) };
}
