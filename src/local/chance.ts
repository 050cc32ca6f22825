// This file supplies the two things that decide a local table's dice: request ids and scenario secrets.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

export interface RandomSource {
  nextRequest(): string;
  readonly newSecret?: () => Uint8Array;
}

/**
 * Makes a request id. Like Discord's ids, these sort by time. The random digits keep two tables that share a file from
 * making the same id.
 */
function freshRequest(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now()}${String(random % 1e9).padStart(9, '0')}`;
}

/** Returns a source of request ids and secrets. With a seed, typing the same lines rolls the same dice. */
export function randomSource(seed?: string): RandomSource {
  if (seed === undefined) return { nextRequest: freshRequest };
  let [requests, secrets] = [0, 0];
  return { nextRequest: () => String(++requests), newSecret: () => sha256(utf8ToBytes(`${++secrets}:${seed}`)) };
}
