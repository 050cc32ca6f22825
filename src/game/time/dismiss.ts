import { quote, Refusal } from '../../text/refusal.js';
import { entryById, requireNotUndoneCast, viewChanges } from '../journal/entry-results.js';
import { changesNaming, writeEntry } from '../journal/record.js';
import { permit } from '../tables/permissions.js';
import { scenarioById } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Result } from '../types.js';
import { endedResult, seenInForce } from './in-force.js';
import type { SpellInForce } from './types.js';

/** Ends the spell that cast `id` put in force, even if later casts have renewed it. */
export function dismiss(table: Table, id: number): Result<SpellInForce> {
  const { store } = table;
  const cast = entryById(table, id);
  const character = store.characters.byId.get(table.id, store.journal.caster.get(id)?.character ?? 0);
  permit(table, 'dismiss', character?.user);
  // An imported spell in force has no cast, so the import's adjustment entry stands for it.
  if (cast.kind === 'adjust') viewChanges(table, id);
  else requireNotUndoneCast(table, cast, 'spell to dismiss');
  const scenario = scenarioById(table, cast.scenario);
  const { name, state } = scenario;
  if (state === 'paused') {
    throw new Refusal(
      `#${cast.number} was cast in ${quote(name)}, which is paused. A GM resumes it with /scenario start name:${name}`,
    );
  }
  const rows = character && state === 'running' ? store.inForce.of.all(cast.scenario, character.id) : [];
  const ofSpell = rows.filter(({ spellId }) => spellId === cast.spellId);
  const dismissed = endedResult(table, ofSpell);
  if (!dismissed) throw new Refusal(`The spell of #${cast.number} is not in force now. /status shows those that are.`);
  const dismissal = writeEntry(table, scenario, {
    kind: 'effect',
    dismisses: ofSpell.filter(({ left }) => left > 0).map((entry) => ({ entry })),
    detail: {
      action: 'dismissed',
      cast: (seenInForce(table, 'table', ofSpell)[0] ?? { id: dismissed.forAsker.entry }).id,
    },
    changes: changesNaming(character),
  });
  for (const row of ofSpell) store.inForce.end.run(dismissal, row.id);
  return dismissed;
}
