import { Refusal } from '../../text/refusal.js';

/** A refusal that the user can settle in the preview, by choosing a column or the dice. */
export class NeedsCorrection extends Refusal {}

/** Collects the sentences that say how a file was read. Only the first sentence of each `kind` is kept. */
export class ReadingNotes {
  private readonly doubts: Map<string, string> = new Map();
  private readonly explanations: Map<string, string> = new Map();

  /** Notes a documented reading, which needs no preview. */
  explain(kind: string, sentence: string): void {
    if (!this.explanations.has(kind)) this.explanations.set(kind, sentence);
  }

  /** Notes a guess, or something left out, which the user must see before the file is imported. */
  doubt(kind: string, sentence: string): void {
    if (!this.doubts.has(kind)) this.doubts.set(kind, sentence);
  }

  get hasDoubts(): boolean {
    return this.doubts.size > 0;
  }

  get sentences(): string[] {
    return [...this.doubts.values(), ...this.explanations.values()];
  }
}
