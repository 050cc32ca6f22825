import type { Character } from '../../store/characters/characters.js';
import type { EntryRow } from '../../store/journal/journal.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { changesNaming } from '../journal/changes.js';
import { entryById, requireNotUndoneCast, viewChanges } from '../journal/entry-results.js';
import { writeEntry } from '../journal/record.js';
import { permit } from '../tables/permissions.js';
import { scenarioById } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Result } from '../types.js';
import { endedResult, renewalKey, seenInForce } from './in-force.js';
import type { SpellInForce } from './types.js';

function notInForce(table: Table, { number, scenario }: EntryRow, isTakenAlong: boolean): Refusal {
  const { name, state } = scenarioById(table, scenario);
  if (state !== 'paused' || isTakenAlong)
    return new Refusal(`The spell of #${number} is not in force now.`, see('board', '/status shows those that are.'));
  return new Refusal(`#${number} was cast in ${quote(name)}, which is paused.`, {
    typed: `A GM resumes it with /scenario start name:${name}`,
    tapped: 'A GM can resume it.',
    place: 'panelScenarios',
  });
}

/** Returns the character that made a cast, and refuses unless the asker may dismiss its spells. */
export function casterToDismissFor(table: Table, entry: number): Character | undefined {
  const { store, id } = table;
  const character = store.characters.byId.get(id, store.journal.caster.get(entry)?.character ?? 0);
  permit(table, 'dismiss', character?.user);
  return character;
}

/** Ends the spell that cast `id` put in force, even if later casts have renewed it. */
export function dismiss(table: Table, id: number): Result<SpellInForce> {
  const { store } = table;
  const cast = entryById(table, id);
  const character = casterToDismissFor(table, id);
  // An imported spell in force has no cast, so the import's adjustment entry stands for it.
  if (cast.kind === 'adjust') viewChanges(table, id);
  else requireNotUndoneCast(table, cast, 'spell to dismiss');
  const scenario = store.scenarios.running.get(table.id);
  const rows = character && scenario ? store.inForce.of.all(scenario.id, character.id) : [];
  const ofSpell = rows.filter((row) => renewalKey(row) === renewalKey(cast));
  const isTakenAlong = scenario && store.inForce.find.get(scenario.id, id);
  const dismissed = (isTakenAlong || scenario?.id === cast.scenario) && endedResult(table, ofSpell);
  if (!scenario || !dismissed) throw notInForce(table, cast, isTakenAlong !== undefined);
  const dismissal = writeEntry(table, scenario, {
    kind: 'effect',
    dismisses: ofSpell.filter(({ left }) => left > 0).map((entry) => ({ entry })),
    detail: {
      action: 'dismissed',
      cast: (seenInForce(table, 'table', ofSpell)[0] ?? { id: dismissed.forAsker.entry }).id,
    },
    changes: changesNaming(character),
  });
  for (const row of ofSpell) store.inForce.end.run(dismissal, scenario.id, row.id);
  return dismissed;
}
