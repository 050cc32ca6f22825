import { commitmentTo } from '../../engine/dice/roll.js';
import type { Scenario } from '../../store/scenarios.js';
import { idOf } from '../../store/store.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import type { Recorded, ScenarioStarted, ScenarioSummary } from '../types.js';
import { requireGm, seatAsker, takeOpenSeat } from './gms.js';
import { certain, inPrivateThread, openTable, type Table, tableAt } from './table.js';

export function summarize({ id, name, state, secret }: Scenario): ScenarioSummary {
  const revealed = state === 'ended' ? secret.toString('hex') : null;
  return { id, name, state, commitment: commitmentTo(secret), secret: revealed };
}

function open({ store, channel, newSecret }: Table, name: string): Scenario {
  const id = idOf(store.scenarios.add.run(channel, name, fold(name), newSecret()));
  return certain(store.scenarios.byId.get(channel, id));
}

export function runningOrOpened(table: Table): Scenario {
  const { store, channel } = table;
  const running = store.scenarios.running.get(channel);
  if (running) return running;
  let number = store.scenarios.at.all(channel).length + 1;
  while (store.scenarios.named.get(channel, fold(`Scenario ${number}`))) number++;
  return open(table, `Scenario ${number}`);
}

export function requireRunning({ store, channel }: Table): Scenario {
  const running = store.scenarios.running.get(channel);
  if (running) return running;
  throw new Refusal('No scenario is running here. Begin or resume one with /scenario start, or simply /cast.');
}

export function scenarioNamed({ store, channel }: Table, name: string): Scenario {
  const scenario = store.scenarios.named.get(channel, fold(name));
  if (scenario) return scenario;
  const hint = didYouMean(store.scenarios.at.all(channel), name);
  throw new Refusal(`This table has no scenario called ${quote(name)}.${hint} /scenario list shows them all.`);
}

export function scenarioById({ store, channel }: Table, id: number): Scenario {
  const scenario = store.scenarios.byId.get(channel, id);
  if (scenario) return scenario;
  throw new Refusal('That scenario is not at this table. /scenario list shows those that are.');
}

/** Notes that this reply shows the commitment. In a private thread, most of the table has yet to see it. */
function announce(table: Table, scenario: Scenario): void {
  if (!inPrivateThread(table)) table.store.scenarios.announce.run(scenario.id);
}

/** Every entry's reply carries the commitment, until one that the table sees has done so. */
export function withCommitment(table: Table, scenario: Scenario, recorded: Recorded): Recorded {
  if (scenario.announced) return recorded;
  // A GM's secret posts nothing.
  if (!(recorded.entry.secret && table.isGm)) announce(table, scenario);
  return { ...recorded, opened: summarize(scenario) };
}

/** Gives the asker's thread a table of its own, with the asker as its GM. */
function separate(parent: Table): Table {
  const { store, seat } = parent;
  if (store.journal.castInThread.get(seat.channel) && !seat.moderator) {
    requireGm(parent, 'separate a thread once spells have been cast in it');
  }
  openTable(store, seat, seat.channel);
  seatAsker(tableAt(parent, seat, seat.channel));
  return tableAt(parent, seat, seat.channel);
}

export function startScenario(at: Table, options: { name: string; separate?: boolean }): ScenarioStarted {
  const separated = options.separate === true && at.channel !== at.seat.channel;
  const table = separated ? separate(at) : at;
  const tookSeat = takeOpenSeat(table);
  if (!tookSeat) requireGm(table, 'start a scenario');

  const { store, channel } = table;
  const known = store.scenarios.named.get(channel, fold(options.name));
  if (known?.state === 'ended') throw new Refusal(`${quote(known.name)} has ended for good. Choose a new name.`);
  if (known?.state === 'running') {
    throw new Refusal(`${quote(known.name)} is running already. Choose a new name, or refill everyone with /rest.`);
  }
  const paused = store.scenarios.running.get(channel);
  if (paused) store.scenarios.setState.run('paused', paused.id);
  if (known) store.scenarios.setState.run('running', known.id);
  const scenario = known ?? open(table, options.name);
  announce(table, scenario);
  return {
    scenario: summarize({ ...scenario, state: 'running' }),
    resumed: known !== undefined,
    paused: paused?.name,
    newGm: tookSeat || separated ? table.seat.name : undefined,
    separated,
  };
}

export function renameScenario(table: Table, name: string): { was: string; name: string } {
  requireGm(table, 'rename a scenario');
  const scenario = requireRunning(table);
  const namesake = table.store.scenarios.named.get(table.channel, fold(name));
  if (namesake && namesake.id !== scenario.id) {
    throw new Refusal(`This table already has a scenario called ${quote(namesake.name)}. Choose another name.`);
  }
  table.store.scenarios.rename.run(name, fold(name), scenario.id);
  return { was: scenario.name, name };
}

/** The scenario that the asker may end: by name, by a button's id, or else the running one. */
export function scenarioToEnd(table: Table, which?: string | number): { scenario: ScenarioSummary; channel: string } {
  requireGm(table, 'end a scenario');
  const byName = (name?: string): Scenario => (name === undefined ? requireRunning(table) : scenarioNamed(table, name));
  const scenario = typeof which === 'number' ? scenarioById(table, which) : byName(which);
  if (scenario.state === 'ended') {
    throw new Refusal(`${quote(scenario.name)} has already ended. /scenario list shows its secret.`);
  }
  return { scenario: summarize(scenario), channel: table.channel };
}

export function endScenario(table: Table, id: number): ScenarioSummary {
  scenarioToEnd(table, id);
  table.store.scenarios.setState.run('ended', id);
  return summarize(scenarioById(table, id));
}

export function listScenarios({ store, channel }: Table): ScenarioSummary[] {
  return store.scenarios.at.all(channel).map(summarize);
}

export function suggestScenarios(
  { store, channel }: Table,
  typed: string,
  states: readonly Scenario['state'][],
): string[] {
  const scenarios = store.scenarios.at.all(channel).filter(({ state }) => states.includes(state));
  return search(scenarios, typed).map(({ name }) => name);
}
