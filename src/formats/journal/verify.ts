import { hexToBytes } from '@noble/hashes/utils.js';
import { countSuccesses, drains, isBackfire, judge, remaining } from '../../engine/dice/casting.js';
import { rollContest } from '../../engine/dice/contest.js';
import { commitmentTo, drawBackfire, rollDamage, rollDice, totalOf } from '../../engine/dice/roll.js';
import { rollSum } from '../../engine/dice/sum.js';
import { readDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import { FULL_REST } from '../../engine/time.js';
import { Refusal, withRefusalPrefix } from '../../text/refusal.js';
import { DamageCheck } from './damage.js';
import type { Gauge } from './format.js';
import type { FileEntry, JournalFile, VisibleFileEntry } from './read.js';
import { TotalsCheck } from './totals.js';

export interface VerifiedJournal {
  readonly checked: number;
  readonly rolls: number;
  readonly hidden: number;
  /**
   * The numbers of the entries at which a character's Pedhétl or Will is not what it was before, or a namesake appears.
   */
  readonly statChanges: readonly number[];
}

/** This refusal means that the journal lacks something that a check needs, and not that it is wrong. */
export class CannotCheck extends Refusal {}

/**
 * Refuses if a figure in the journal differs from the right one. A figure that the journal leaves out is not checked.
 */
function agree(what: string, logged: unknown, right: unknown): void {
  if (logged === undefined || logged === right) return;
  throw new Refusal(`the journal has ${what} ${logged}, where it should be ${right}.`);
}

function checkRoll(entry: VisibleFileEntry, secret: Uint8Array): void {
  const { dice, level, hlakme } = entry;
  const reservoir = entry.changes?.[0]?.reservoir;
  agree('dice', dice.join(' '), rollDice(secret, entry.request, dice.length).join(' '));
  agree('a pool of', entry.pool, dice.length);
  agree('successes', entry.successes, countSuccesses(dice));
  if (entry.kind !== 'cast') return;

  const sixes = dice.filter(drains).length;
  agree('sixes', entry.sixes, sixes);
  if (reservoir) {
    agree('a pool of', dice.length, reservoir.before + (entry.modifier ?? 0));
    agree('the reservoir ending at', reservoir.after, remaining(reservoir.before, sixes));
  }
  if (entry.cast === undefined && entry.backfire === undefined) return;
  if (level === undefined || hlakme === undefined) throw new Refusal('it has a verdict without a level and a Hlákme.');
  const verdict = judge(dice, { level, hlakme });
  agree('cast', entry.cast, verdict.cast);
  agree('backfire', entry.backfire, verdict.backfire);
}

function checkPoints(entry: VisibleFileEntry): void {
  const power = entry.changes?.[0]?.power;
  if (!entry.design || !power) throw new Refusal('it lacks the dice, or the design and power, of its cast.');
  const { cost } = price(readDesign(entry.design));
  agree('a cost of', entry.cost, cost);
  agree('power ending at', power.after, power.before - cost);
}

function checkDamage(
  { damage, design, request, kind, cast }: VisibleFileEntry,
  secret: Uint8Array,
  laterSecrets: readonly Uint8Array[],
): void {
  if (!damage) return;
  if (kind !== 'cast' || cast === false) throw new Refusal('it has damage, and is no successful cast.');
  if (design) agree('damage dice numbering', damage.dice.length, design.damage ?? 0);
  const [logged, rolledWith] = [
    damage.dice.join(' '),
    (each: Uint8Array): string => rollDamage(each, request, damage.dice.length).join(' '),
  ];
  // A cast's damage may have been rolled after a restore, and so with a later secret.
  if (!laterSecrets.some((later) => rolledWith(later) === logged)) agree('damage dice', logged, rolledWith(secret));
  agree('a damage total of', damage.total, totalOf(damage.dice));
}

function checkContest({ contest, kind, dice, request }: VisibleFileEntry, secret: Uint8Array): void {
  if (!contest) return;
  if (kind !== 'roll') throw new Refusal('it has a contest, and is no roll.');
  const right = rollContest(secret, request, dice.length, contest.against);
  agree('rounds numbering', contest.rounds.length, right.rounds.length);
  for (const [index, round] of right.rounds.entries()) {
    for (const side of ['dice', 'against'] as const)
      agree(`round ${index + 1}’s ${side} as`, contest.rounds[index]?.[side].join(' '), round[side].join(' '));
  }
  agree('a margin of', contest.margin, right.margin);
}

function checkSum({ sum, kind, dice, request }: VisibleFileEntry, secret: Uint8Array): void {
  if (!sum) return;
  if (kind !== 'roll' || dice.length > 0) throw new Refusal('it has a sum, and is another kind of entry.');
  const right = rollSum(secret, request, sum.notation);
  agree('dice', sum.dice?.join(' '), right.dice.join(' '));
  agree('a total of', sum.total, right.total);
}

function checkMishap({ mishap, kind, dice, request }: VisibleFileEntry, secret: Uint8Array): void {
  if (!mishap) return;
  if (kind !== 'cast' || !isBackfire(dice)) throw new Refusal('it has a row of a backfire table, and is no backfire.');
  const { row, rows, from, to, of } = mishap;
  const draw = drawBackfire(secret, request, of);
  if (draw < from || draw > to)
    throw new Refusal(`its backfire drew ${draw} of ${of}, which is not in row ${row}’s ${from} to ${to}.`);
  // Every other row takes at least one draw, so the draws before and after this row must be enough for the rows there.
  const fits = (others: number, draws: number): boolean => (others === 0 ? draws === 0 : others > 0 && others <= draws);
  if (!fits(row - 1, from - 1) || !fits(rows - row, of - to))
    throw new Refusal(`row ${row} of ${rows} cannot hold the draws ${from} to ${to} of ${of}.`);
}

/** Checks that a total stays within its bounds, and that a rest filled it or a partial rest added its amount. */
function checkGauge({ kind, rest }: VisibleFileEntry, gauge: Gauge | undefined, unit: 'dice' | 'points'): void {
  if (!gauge) return;
  if ([gauge.before, gauge.after].some((value) => value < 0 || value > gauge.max)) {
    throw new Refusal(`${gauge.before} → ${gauge.after} is not within 0 and ${gauge.max}.`);
  }
  if (rest) agree('a rest ending at', gauge.after, Math.min(gauge.max, gauge.before + rest[unit]));
  else if (kind === 'rest') agree('a rest ending at', gauge.after, gauge.max);
}

function checkTime({ kind, passes, rest, changes = [] }: VisibleFileEntry): void {
  if (passes === undefined) return;
  if (kind === 'rest' && !rest) agree('a rest’s seconds numbering', passes, FULL_REST);
  else if (kind !== 'adjust' || rest || changes.length > 0)
    throw new Refusal('it passes time, which only a full rest and /scenario pass do.');
}

function checkEntry(entry: VisibleFileEntry, secret: Uint8Array, laterSecrets: readonly Uint8Array[]): void {
  const rolled = entry.dice.length > 0;
  if ((entry.kind === 'roll' && !entry.sum) || (entry.kind === 'cast' && rolled)) checkRoll(entry, secret);
  else if (rolled || entry.pool !== undefined) throw new Refusal(`its dice do not fit a ${entry.kind}.`);

  if (entry.kind === 'cast' && (entry.cost !== undefined || entry.design || !rolled)) checkPoints(entry);
  if (entry.kind === 'cast' && !rolled) {
    agree('cast', entry.cast, true);
    agree('backfire', entry.backfire, false);
  }
  checkDamage(entry, secret, laterSecrets);
  checkSum(entry, secret);
  checkContest(entry, secret);
  checkMishap(entry, secret);
  checkTime(entry);
  for (const { reservoir, power } of entry.changes ?? []) {
    checkGauge(entry, reservoir, 'dice');
    checkGauge(entry, power, 'points');
  }
}

/** Checks that an entry is marked as undone exactly when a later undo names it, allowing for undos that are hidden. */
function checkUndo(entry: VisibleFileEntry, undoneBy: ReadonlySet<number>, lastUnknownUndo: number): void {
  if (undoneBy.has(entry.number)) agree('undone', entry.undone, true);
  else if (entry.undone && lastUnknownUndo < entry.number)
    throw new Refusal('it is marked undone, and nothing undoes it.');
}

/** Checks an ended scenario's journal against its secret, and refuses at the first entry that differs. */
export function verify(journal: JournalFile): VerifiedJournal {
  const { scenario, entries } = journal;
  if (scenario.secret === null) {
    throw new CannotCheck(
      'This scenario is still running or paused, so it cannot be checked yet: its secret is revealed when it ends. ' +
        'Export it again after /scenario end.',
    );
  }
  const periods = [...(scenario.earlier ?? []), { ...scenario, through: Number.POSITIVE_INFINITY }].map((period) => {
    const secret = hexToBytes(period.secret ?? '');
    if (commitmentTo(secret) === period.commitment) return { through: period.through, secret };
    throw new Refusal('The secret does not match the commitment, so it is not the one fixed when the scenario opened.');
  });

  const open = entries.filter((entry) => !entry.hidden);
  const undoneBy = new Set(open.flatMap((entry) => (entry.undone ? [] : (entry.undoes ?? []))));
  const unknownUndo = entries.findLast((entry) => entry.kind === 'undo' && (entry.hidden || !entry.undoes));
  const numberOfRequest = new Map<bigint, number>();
  const totals = new TotalsCheck(journal);
  const damage = new DamageCheck(journal);
  for (const [index, entry] of entries.entries()) {
    if (entry.number !== index + 1) {
      throw new Refusal(
        `The numbering has a gap or a repeat: entry #${entry.number} stands where #${index + 1} belongs.`,
      );
    }
    withRefusalPrefix(`Entry #${entry.number} differs`, () => {
      damage.follow(entry);
      if (entry.hidden) return totals.follow(entry);
      const earlier = numberOfRequest.get(BigInt(entry.request));
      if (earlier) throw new Refusal(`it repeats the request id of entry #${earlier}.`);
      numberOfRequest.set(BigInt(entry.request), entry.number);
      const [own, ...later] = periods.filter(({ through }) => entry.number <= through).map(({ secret }) => secret);
      checkEntry(entry, own ?? new Uint8Array(), later);
      checkUndo(entry, undoneBy, unknownUndo?.number ?? 0);
      totals.follow(entry);
    });
  }
  const isRolled = ({ kind }: FileEntry): boolean => kind === 'cast' || kind === 'roll';
  if (open.length === 0 || (entries.some(isRolled) && !open.some(isRolled))) {
    const fix = open.length < entries.length ? ' Ask a GM, who sees the secret entries, to export it.' : '';
    throw new CannotCheck(`Nothing was checked: this journal shows no cast and no roll.${fix}`);
  }
  const rolls = open.filter(({ dice, sum }) => sum || dice.length > 0).length;
  return { checked: open.length, rolls, hidden: entries.length - open.length, statChanges: [...totals.statChanges] };
}

/**
 * Returns a note that lists the entries where a stat changed, because lowering a stat could hide dice that were cut
 * from a cast.
 */
export function statChangesNote({ statChanges }: VerifiedJournal): string | undefined {
  if (statChanges.length === 0) return undefined;
  const numbers = statChanges.map((number) => `#${number}`).join(', ');
  return `A character’s Pedhétl or Will has changed, or a namesake has appeared, by ${numbers}. The check takes such changes on trust.`;
}

/** Lists the check codes that a scenario had before each restore. */
export function checkCodesBeforeRestores({ scenario: { earlier = [] } }: JournalFile): string[] {
  return earlier.map(
    ({ through, commitment }) => `Up to #${through}, before a backup was restored, it was ${commitment}`,
  );
}
