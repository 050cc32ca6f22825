import { bytesToHex } from '@noble/hashes/utils.js';
import { commitmentTo } from '../../engine/dice/roll.js';
import type { EarlierSecret } from '../../formats/journal/format.js';
import { idOf } from '../../store/connection.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { LIMITS } from '../../text/limits.js';
import { fold, requireVisibleName } from '../../text/names.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import type { Slice } from '../../text/slices.js';
import { sliceFrom } from '../../text/slices.js';
import type { Entry, EntryResult } from '../journal/types.js';
import { permit } from './permissions.js';
import { inPrivateArea, type Table } from './table.js';
import type { ScenarioSummary } from './types.js';

export function summarizeScenario({ id, name, state, secret }: Scenario): ScenarioSummary {
  const revealed = state === 'ended' ? bytesToHex(secret) : null;
  return { id, name, state, commitment: commitmentTo(secret), secret: revealed };
}

/** Returns the secrets that a restore has replaced, oldest first. Each is revealed only when the scenario ends. */
export function earlierSecrets({ store }: Table, scenario: Scenario): EarlierSecret[] {
  return store.scenarios.earlierSecrets.all(scenario.id).map(({ through, secret: earlier }) => {
    const { commitment, secret } = summarizeScenario({ ...scenario, secret: earlier });
    return { through, commitment, secret };
  });
}

export function openScenario(table: Table, name: string): Scenario {
  return scenarioById(
    table,
    idOf(table.store.scenarios.add.run(table.id, requireVisibleName(name), fold(name), table.newSecret())),
  );
}

/**
 * Returns the running scenario, and opens a new one if there is none. It ignores the limit on scenarios, so a cast is
 * never refused for that.
 */
export function runningOrNewScenario(table: Table): Scenario {
  const { store, id } = table;
  const running = store.scenarios.running.get(id);
  if (running?.provisional) store.scenarios.setProvisional.run(0, running.id);
  if (running) return running;
  let number = (store.scenarios.count.get(id) ?? 0) + 1;
  while (store.scenarios.named.get(id, fold(`Scenario ${number}`))) number++;
  return openScenario(table, `Scenario ${number}`);
}

/**
 * Returns the scenario whose journal takes a change that outlasts scenarios, such as a new stat or a permanent effect.
 */
export function runningOrPlaceholderScenario(table: Table): Scenario {
  const running = table.store.scenarios.running.get(table.id);
  if (running) return running;
  const opened = runningOrNewScenario(table);
  table.store.scenarios.setProvisional.run(1, opened.id);
  return opened;
}

/** Returns the name of the scenario that is being played, which a placeholder is not. */
export function runningScenarioName({ store, id }: Table): string | null {
  const running = store.scenarios.running.get(id);
  return running && !running.provisional ? running.name : null;
}

export function requireRunning({ store, id }: Table): Scenario {
  const running = store.scenarios.running.get(id);
  if (running) return running;
  throw new Refusal('No scenario is running here.', {
    typed: 'Begin or resume one with /scenario start, or simply /cast.',
    tapped: 'A GM begins or resumes one, and so does any cast.',
    place: 'panelScenarios',
  });
}

/**
 * Returns the latest scenarios, in which a partly typed name is looked for. An older one is still found by its whole
 * name.
 */
function searched({ store, id }: Table): Scenario[] {
  return store.scenarios.page.all(id, LIMITS.scenarios * 2, 0);
}

function scenarioNamed(table: Table, name: string): Scenario {
  const scenario = table.store.scenarios.named.get(table.id, fold(name));
  if (scenario) return scenario;
  const hint = didYouMean(searched(table), name);
  throw new Refusal(`This table has no scenario called ${quote(name)}.${hint} /scenario list shows them all.`);
}

export function scenarioById(table: Table, id: number): Scenario {
  const scenario = table.store.scenarios.byId.get(table.id, id);
  if (scenario) return scenario;
  throw new Refusal('That scenario is not at this table.', see('scenarios', '/scenario list shows those that are.'));
}

/** Returns a scenario by its name, or by the id in a button. */
export function scenarioCalled(table: Table, which: string | number): Scenario {
  return typeof which === 'number' ? scenarioById(table, which) : scenarioNamed(table, which);
}

/**
 * Notes that the table has seen the scenario's check code. A reply in a private thread or a GM's screen does not count.
 */
export function markCommitmentShown(table: Table, scenario: Scenario): void {
  if (!inPrivateArea(table)) table.store.scenarios.announce.run(scenario.id);
}

/** Adds the scenario's check code to an entry's result, until a public reply has shown it once. */
export function withCommitment<E extends Entry>(
  table: Table,
  scenario: Scenario,
  recorded: EntryResult<E>,
): EntryResult<E> {
  if (scenario.announced) return recorded;
  if (recorded.forChannel || recorded.notice) markCommitmentShown(table, scenario);
  return {
    ...recorded,
    opened: { ...summarizeScenario(scenario), isRestored: earlierSecrets(table, scenario).length > 0 },
  };
}

/** Renames the running scenario, or the one whose id a form gives. */
export function renameScenario(table: Table, name: string, id?: number): { was: string; name: string } {
  permit(table, 'renameScenario');
  const scenario = id === undefined ? requireRunning(table) : scenarioById(table, id);
  const namesake = table.store.scenarios.named.get(table.id, fold(name));
  if (namesake && namesake.id !== scenario.id) {
    throw new Refusal(`This table already has a scenario called ${quote(namesake.name)}. Choose another name.`);
  }
  table.store.scenarios.rename.run(requireVisibleName(name), fold(name), scenario.id);
  return { was: scenario.name, name };
}

/** Returns the named scenario, or else the running one, and refuses unless the asker may end it. */
export function scenarioToEnd(table: Table, which?: string | number): { scenario: ScenarioSummary; channel: string } {
  permit(table, 'endScenario');
  const scenario = which === undefined ? requireRunning(table) : scenarioCalled(table, which);
  if (scenario.state === 'ended') {
    throw new Refusal(
      `${quote(scenario.name)} has already ended.`,
      see('scenarios', '/scenario list shows its secret.'),
    );
  }
  return { scenario: summarizeScenario(scenario), channel: table.home };
}

export function listScenarios({ store: { scenarios }, id }: Table, offset: number): Slice<ScenarioSummary> {
  return sliceFrom(scenarios.count.get(id) ?? 0, offset, (start, count) =>
    scenarios.page.all(id, count, start).map(summarizeScenario),
  );
}

export function suggestScenarios(table: Table, typed: string, states: readonly Scenario['state'][]): string[] {
  const scenarios = searched(table).filter(({ state }) => states.includes(state));
  return search(scenarios, typed).map(({ name }) => name);
}
