// Checks that each character's reservoir and power carry on from one visible entry to the next. Without this, a backfire
// could be erased by cutting dice from its cast and lowering the reservoir to match.
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { FileChange, FileEntry, JournalFile, VisibleFileEntry } from './read.js';

const TOTALS = ['reservoir', 'power'] as const;
type Total = (typeof TOTALS)[number];
type FileGauge = NonNullable<FileChange[Total]>;

/**
 * The bounds on how much of a reservoir or of power has been used. When 0 is left only `least` is known, since the stat
 * may have been lowered.
 */
interface Used {
  readonly least: number;
  readonly most: number;
}

/** The state of a reservoir or of power just after the entry `number`. */
interface LastSeen extends Used {
  readonly number: number;
  readonly gauge?: FileGauge;
}

const FULL: LastSeen = { least: 0, most: 0, number: 0 };
const UNKNOWN: Used = { least: 0, most: Number.POSITIVE_INFINITY };

function usedAt(left: number, max: number): Used {
  return { least: max - left, most: left === 0 ? Number.POSITIVE_INFINITY : max - left };
}

export class TotalsCheck {
  /**
   * The numbers of the entries at which a character's Pedhétl or Will differs from before, or a second character of its
   * name appears.
   */
  readonly statChanges: Set<number> = new Set();
  /**
   * Holds each total as last seen, keyed by character and total, and then by player, which is how version 1 tells
   * namesakes apart.
   */
  private readonly seen: Map<string, Map<unknown, LastSeen>> = new Map();
  /** Maps each pair of a character's name and a player's name to the id that it last had. */
  private readonly idOfName: Map<string, string | number> = new Map();
  /** The numbers of the latest entries that may have drained, or restored, a character without showing it. */
  private lastUnseenDrain: number = 0;
  private lastUnseenRestore: number = 0;

  constructor(private readonly journal: JournalFile) {}

  /** Takes each entry in order, and refuses one whose totals do not follow from those before it. */
  follow(entry: FileEntry): void {
    if (!entry.hidden) this.followChanges(entry);
    const { drains, restores } = this.unseenMoves(entry);
    if (drains) this.lastUnseenDrain = entry.number;
    if (restores) this.lastUnseenRestore = entry.number;
  }

  /**
   * Says whether an entry may have changed totals that it does not show. A rest and its undo leave out NPCs whose
   * totals are secret.
   */
  private unseenMoves(entry: FileEntry): { drains: boolean; restores: boolean } {
    const { kind, hidden } = entry;
    const isPartlyShown = hidden || this.hasUnknownCharacter(entry) || (kind === 'undo' && !this.isWholeUndo(entry));
    const mayDoEither = isPartlyShown && (kind === 'adjust' || kind === 'undo');
    return { drains: mayDoEither || (hidden === true && kind === 'cast'), restores: mayDoEither || kind === 'rest' };
  }

  private hasUnknownCharacter({ changes = [] }: VisibleFileEntry): boolean {
    return changes.some((change) => this.keyOf(change) === undefined);
  }

  private isWholeUndo({ undoes = 0, redoes = undoes, changes = [] }: VisibleFileEntry): boolean {
    const subject = this.journal.entries[redoes - 1];
    return (
      subject !== undefined && !subject.hidden && subject.kind !== 'rest' && subject.changes?.length === changes.length
    );
  }

  private keyOf({ id, character }: FileChange): string | number | undefined {
    if (this.journal.version === 1) return character ?? undefined;
    if (id === undefined) throw new Refusal('one of its changes has no id.');
    return id;
  }

  private followChanges(entry: VisibleFileEntry): void {
    const { kind, dice, changes = [] } = entry;
    // Version 1 let an entry leave out everything but its dice.
    if (this.journal.version > 1 && kind === 'cast' && dice.length > 0 && !changes[0]?.reservoir)
      throw new Refusal('it has dice, and no reservoir that they came from.');
    for (const change of changes) this.followChange(entry, change);
  }

  private followChange(entry: VisibleFileEntry, change: FileChange): void {
    const key = this.keyOf(change);
    if (key === undefined) return;
    this.noteNamesake(entry, change, key);
    const owner = this.journal.version === 1 ? change.player : undefined;
    for (const total of TOTALS) {
      const byOwner = this.seen.get(`${total} ${key}`) ?? new Map<unknown, LastSeen>();
      this.seen.set(`${total} ${key}`, byOwner);
      const { number } = entry;
      const gauge = change[total];
      const own = byOwner.get(owner) ?? FULL;
      if (gauge) {
        // In a version 1 journal, a character that was given away carries on under another player.
        if (![own, ...byOwner.values()].some((last) => this.carriesOn(last, gauge)))
          throw this.mismatch(change, total, own);
        this.checkMax(number, own, gauge);
        byOwner.set(owner, { ...usedAt(gauge.after, gauge.max), number, gauge });
      } else if (total === 'power' && entry.kind === 'cast' && entry.dice.length > 0 && entry.level === undefined) {
        // The cast of a hidden spell shows neither its level nor what it cost.
        byOwner.set(owner, { ...own, ...UNKNOWN, number });
      }
    }
  }

  /**
   * Notes when a known name appears under a new id. A new id starts with full totals, so that could be used to hide
   * drain.
   */
  private noteNamesake({ number }: VisibleFileEntry, { character, player }: FileChange, id: string | number): void {
    if (!character) return;
    const name = JSON.stringify([character, player]);
    if ((this.idOfName.get(name) ?? id) !== id) this.statChanges.add(number);
    this.idOfName.set(name, id);
  }

  private carriesOn(last: LastSeen, { before, max }: FileGauge): boolean {
    const least = this.lastUnseenRestore > last.number ? UNKNOWN.least : last.least;
    const most = this.lastUnseenDrain > last.number ? UNKNOWN.most : last.most;
    const used = usedAt(before, max);
    return used.least <= most && used.most >= least;
  }

  private checkMax(number: number, { gauge: last }: LastSeen, { max, maxBefore }: FileGauge): void {
    if (!last || last.max === max) return;
    if (this.journal.version > 1 && maxBefore !== last.max)
      throw new Refusal(
        `it has a total out of ${max}, which was last out of ${last.max}, and notes no change of that stat.`,
      );
    this.statChanges.add(number);
  }

  private mismatch(change: FileChange, total: Total, last: LastSeen): Refusal {
    const whose = change.character ? quote(cleanLine(change.character)) : 'its character';
    const earlier = last.gauge ? `#${last.number} left it at ${last.gauge.after}` : 'the scenario began with it full';
    const namesakes =
      this.journal.version === 1 ? ' If two players and their characters share names, export it again.' : '';
    return new Refusal(`it starts the ${total} of ${whose} at ${change[total]?.before}, but ${earlier}.${namesakes}`);
  }
}
