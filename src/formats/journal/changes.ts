// Writes the changes of an exported journal, with what `verify` needs in order to follow each character through it.

import type { Gauge } from './format.js';
import type { FileChange } from './read.js';

interface Change {
  /** Any number that is the same for all of one character's changes. */
  readonly id: number;
  readonly character: string | null;
  readonly player: string | null;
  readonly reservoir?: Gauge;
  readonly power?: Gauge;
}

interface Written {
  readonly id: number;
  readonly max: { reservoir?: number; power?: number };
}

export class ChangeWriter {
  private readonly written: Map<number, Written> = new Map();

  /** Characters are numbered as they appear, since the gaps between stored ids would count the hidden ones. */
  write(changes: readonly Change[]): FileChange[] {
    return changes.map((change) => {
      const written = this.written.get(change.id) ?? { id: this.written.size + 1, max: {} };
      this.written.set(change.id, written);
      function gauge(total: 'reservoir' | 'power'): FileChange['reservoir'] {
        const [now, maxBefore] = [change[total], written.max[total]];
        if (!now) return undefined;
        written.max[total] = now.max;
        return maxBefore === undefined || maxBefore === now.max ? now : { ...now, maxBefore };
      }
      return { ...change, id: written.id, reservoir: gauge('reservoir'), power: gauge('power') };
    });
  }
}
