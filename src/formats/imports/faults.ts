// Collects the faults in a list's rows, so that the preview can report all of them at once.

const MOST_KEPT = 100;

export interface FaultGroup {
  readonly column?: string;
  readonly firstRow: number;
  readonly rows: number;
  /** The message of the first row's fault, which stands for the whole group. */
  readonly problem: string;
}

export interface FaultReport {
  readonly total: number;
  readonly groups: readonly FaultGroup[];
  /** The first hundred faults, one on each line. */
  readonly lines: readonly string[];
}

export function faultLine(row: number, column: string | undefined, problem: string): string {
  return `Row ${row}${column ? `, ${column}` : ''}: ${problem}`;
}

/** Collects the faults in a list's rows. After the first hundred, they are only counted. */
export class RowFaults {
  total: number = 0;
  private readonly lines: string[] = [];
  private readonly rows: Set<number> = new Set();
  private readonly groups: Map<string, FaultGroup> = new Map();

  add(row: number, column: string | undefined, message: string): void {
    this.rows.add(row);
    const problem = message.replaceAll('\n', ' ');
    // Faults are of one kind when their first sentences differ only in the cell's own words and figures.
    const kind = `${column}:${problem.replace(/“.*?”|-?\d[\d,.]*\d|-?\d/g, '').split('. ')[0]}`;
    const group = this.groups.get(kind) ?? { column, firstRow: row, rows: 0, problem };
    if (group.rows > 0 || this.groups.size < MOST_KEPT) this.groups.set(kind, { ...group, rows: group.rows + 1 });
    if (++this.total <= MOST_KEPT) this.lines.push(faultLine(row, column, problem));
  }

  report(): FaultReport {
    return { total: this.total, groups: [...this.groups.values()], lines: this.lines };
  }

  get faultyRows(): number {
    return this.rows.size;
  }
}
