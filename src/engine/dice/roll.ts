import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import seedrandom from 'seedrandom';
import { LIMITS, requireWithin } from '../../text/limits.js';

export const SECRET_BYTES = 32;

/**
 * Returns the hash of a scenario's secret. It is shown before any die is rolled, so the host cannot change the secret
 * later.
 */
export function commitmentTo(secret: Uint8Array): string {
  return bytesToHex(sha256(secret));
}

/**
 * Returns the random generator for one request. Exported journals rely on this exact derivation, so it must never
 * change.
 */
export function randomFor(secret: Uint8Array, request: string): () => number {
  return seedrandom(bytesToHex(hmac(sha256, secret, utf8ToBytes(request))));
}

/** Rolls `pool` six-sided dice. The same secret and request always give the same dice. */
export function rollDice(secret: Uint8Array, request: string, pool: number): number[] {
  const random = randomFor(secret, request);
  return Array.from({ length: requireWithin('The pool', pool, LIMITS.dice) }, () => 1 + Math.floor(random() * 6));
}

/**
 * Rolls a cast's damage. It is seeded by the cast's own id, so it does not depend on who presses the button or when.
 */
export function rollDamage(secret: Uint8Array, castRequest: string, dice: number): number[] {
  return rollDice(secret, `${castRequest}:damage`, dice);
}

/** Draws a number from 1 to `chances` for a cast's backfire, which selects the row of the backfire table. */
export function drawBackfire(secret: Uint8Array, castRequest: string, chances: number): number {
  return 1 + Math.floor(randomFor(secret, `${castRequest}:mishap`)() * chances);
}

export function totalOf(dice: readonly number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}
