// A cast or a roll that lacks its caster's stats waits here while the player fills in the form, and a
// rename waits here until it is confirmed.

import type { Character } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import { Refusal } from '../../text/refusal.js';
import { chooseCharacter } from '../characters/choose.js';
import { optionsNaming } from '../characters/views.js';
import type { RollOptions } from '../rolls/types.js';
import { ensurePlayer, type Table } from '../tables/table.js';
import type { CastOptions } from './types.js';

type Drafted = CastOptions & RollOptions & { readonly newName?: string };

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export function saveDraft(table: Table, order: Drafted, caster?: Character): number {
  const { drafts } = table.store;
  drafts.removeOlder.run(Date.now() - KEPT_FOR_MS);
  const inserted = drafts.add.run(ensurePlayer(table), Date.now(), {
    spell: order.spell ?? null,
    level: order.level ?? null,
    modifier: order.modifier ?? null,
    character: order.character ?? null,
    pedhetl: order.pedhetl ?? null,
    hlakme: order.hlakme ?? null,
    will: order.will ?? null,
    note: order.note ?? null,
    stat: order.stat ?? null,
    against: order.against ?? null,
    newName: order.newName ?? null,
    scenario: table.store.scenarios.running.get(table.id)?.id ?? null,
    dice: order.dice ?? null,
    target: typeof order.target === 'string' ? order.target : null,
    targetId: typeof order.target === 'number' ? order.target : null,
    secret: order.secret === undefined ? null : flag(order.secret),
    forPlayer: order.player ? ensurePlayer(table, order.player.id, order.player.name) : null,
    characterId: caster?.id ?? null,
  });
  return idOf(inserted);
}

export function loadDraft(table: Table, id: number): Drafted {
  const draft = table.store.drafts.find.get(table.id, id);
  if (draft?.user !== table.seat.user)
    throw new Refusal('That form is used up, or is not yours. Type your command again.');
  // The caster may have been renamed, given away or deleted since.
  const caster =
    draft.characterId === null ? undefined : chooseCharacter(table, { character: draft.characterId }, 'cast');
  return {
    spell: draft.spell ?? undefined,
    level: draft.level ?? undefined,
    modifier: draft.modifier ?? undefined,
    character: draft.character ?? undefined,
    player: draft.forUser === null ? undefined : { kind: 'user', id: draft.forUser },
    pedhetl: draft.pedhetl ?? undefined,
    hlakme: draft.hlakme ?? undefined,
    will: draft.will ?? undefined,
    note: draft.note ?? undefined,
    stat: draft.stat ?? undefined,
    against: draft.against ?? undefined,
    newName: draft.newName ?? undefined,
    target: draft.targetId ?? draft.target ?? undefined,
    secret: draft.secret === null ? undefined : draft.secret === 1,
    ...(caster && optionsNaming(table, caster)),
  };
}

/** Loads a draft and deletes it, so that it is used once. */
export function takeDraft(table: Table, id: number): Drafted {
  const draft = loadDraft(table, id);
  table.store.drafts.remove.run(id);
  return draft;
}
