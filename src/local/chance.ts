// Where a local table's dice come from: its requests' ids, and its scenarios' secrets.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

export interface RandomSource {
  nextRequest(): string;
  readonly newSecret?: () => Uint8Array;
}

/** In order of time, like Discord's ids, and random enough that two tables on one file never share one. */
function freshRequest(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now()}${String(random % 1e9).padStart(9, '0')}`;
}

/** With a seed, the same lines roll the same dice. */
export function randomSource(seed?: string): RandomSource {
  if (seed === undefined) return { nextRequest: freshRequest };
  let [requests, secrets] = [0, 0];
  return { nextRequest: () => String(++requests), newSecret: () => sha256(utf8ToBytes(`${++secrets}:${seed}`)) };
}
