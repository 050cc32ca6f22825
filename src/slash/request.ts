import type { Person, Seat } from '../game/types.js';

/** A file that has not been fetched yet, so that its size and its sender can be checked first. */
export interface Upload {
  readonly kind: 'file';
  readonly size: number;
  open(): AsyncIterable<Uint8Array>;
}

export type RawValue = string | number | boolean | Person | Upload;
export type RawValues = Readonly<Record<string, RawValue | undefined>>;

/** A command's `name` includes its subcommand. A pressed button and a submitted form are both a `press`. */
export type Request = { readonly seat: Seat; readonly values: RawValues } & (
  | { readonly kind: 'command'; readonly name: string }
  | { readonly kind: 'complete'; readonly name: string; readonly focused: string }
  | { readonly kind: 'press'; readonly id: string }
);
