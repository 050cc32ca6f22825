// Rolls ordinary dice that are added up, such as `2d6+1`.

import type { DiceGroup } from './notation.js';
import { NOTATION_LIMITS, readNotation } from './notation.js';
import { randomFor, totalOf } from './roll.js';

/** A rolled sum. It is stored as JSON and exported, so its keys must not change. */
export interface Sum {
  readonly notation: string;
  readonly total: number;
  /** Every face in the order that it fell, including dropped dice and the extra rolls of exploding ones. */
  readonly dice: readonly number[];
}

export interface RolledDie {
  /** The die's face, followed by its extra rolls if it exploded. */
  readonly faces: readonly number[];
  readonly isDropped: boolean;
}

export interface RolledGroup {
  readonly group: DiceGroup;
  readonly dice: readonly RolledDie[];
}

function rollGroup(group: DiceGroup, nextFace: (group: DiceGroup) => number): RolledGroup {
  const { count, explodes, keep } = group;
  const rolled = Array.from({ length: count }, () => {
    const faces = [nextFace(group)];
    while (explodes && faces.at(-1) === group.faces.at(-1) && faces.length <= NOTATION_LIMITS.explosions)
      faces.push(nextFace(group));
    return faces;
  });
  const direction = keep?.which === 'lowest' ? 1 : -1;
  const dropped = keep ? rolled.toSorted((a, b) => direction * (totalOf(a) - totalOf(b))).slice(keep.count) : [];
  return { group, dice: rolled.map((faces) => ({ faces, isDropped: dropped.includes(faces) })) };
}

/** Rolls notation from a scenario's secret. Exported journals rely on how it is seeded, so that must never change. */
export function rollSum(secret: Uint8Array, request: string, notation: string): Sum {
  const { groups, constant } = readNotation(notation);
  const random = randomFor(secret, `${request}:sum`);
  const rolled = groups.map((group) =>
    rollGroup(group, ({ faces }) => faces[Math.floor(random() * faces.length)] ?? 0),
  );
  const subtotals = rolled.map(
    ({ group, dice }) => group.multiplier * totalOf(dice.flatMap(({ faces, isDropped }) => (isDropped ? [] : faces))),
  );
  return {
    notation,
    total: constant + totalOf(subtotals),
    dice: rolled.flatMap(({ dice }) => dice.flatMap(({ faces }) => faces)),
  };
}

/** Sorts a stored sum's faces back into its groups and dice, for showing them. */
export function groupsOf({ notation, dice }: Sum): RolledGroup[] {
  let next = 0;
  return readNotation(notation).groups.map((group) => rollGroup(group, () => dice[next++] ?? 0));
}
