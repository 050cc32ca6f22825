import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import seedrandom from 'seedrandom';
import { LIMITS, within } from '../../text/limits.js';

export const SECRET_BYTES = 32;

/** The fingerprint shown before any die is rolled, which binds the host to the secret. */
export function commitmentTo(secret: Uint8Array): string {
  return bytesToHex(sha256(secret));
}

/** Exported journals depend on this exact derivation for good. */
function randomFor(secret: Uint8Array, request: string): () => number {
  return seedrandom(bytesToHex(hmac(sha256, secret, utf8ToBytes(request))));
}

/** The dice of one request. */
export function rollDice(secret: Uint8Array, request: string, pool: number): number[] {
  const random = randomFor(secret, request);
  return Array.from({ length: within('The pool', pool, LIMITS.dice) }, () => 1 + Math.floor(random() * 6));
}

/** A cast's damage hangs on the cast's own id, so who presses the button, and when, changes nothing. */
export function rollDamage(secret: Uint8Array, castRequest: string, dice: number): number[] {
  return rollDice(secret, `${castRequest}:damage`, dice);
}

/** Which of a backfire table's chances a cast draws, from 1. */
export function drawBackfire(secret: Uint8Array, castRequest: string, chances: number): number {
  return 1 + Math.floor(randomFor(secret, `${castRequest}:mishap`)() * chances);
}

export function totalOf(dice: readonly number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}
