// Handles the panel's form that hurts or heals a character, and can set its health at the same time.

import { Refusal } from '../../text/refusal.js';
import { adjust } from '../characters/adjust.js';
import { chooseCharacter } from '../characters/choose.js';
import { editCharacter } from '../characters/edit.js';
import type { CharacterEdited } from '../characters/types.js';
import type { AdjustEntry, EntryResult } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { withSubRequest } from '../tables/table.js';
import type { Result } from '../types.js';

export function setHealthAndDamage(
  table: Table,
  { character, health, damage, reason }: { character: number; health?: number; damage?: number; reason?: string },
): { edited?: Result<CharacterEdited>; adjusted?: EntryResult<AdjustEntry> } {
  permit(table, 'adjust');
  const isNewHealth = health !== undefined && health !== (chooseCharacter(table, { character }, 'adjust').health ?? 0);
  if (!isNewHealth && !damage)
    throw new Refusal('Nothing was changed. Press Damage again, and give an amount: 4 hurts, and -4 heals.');
  // The adjustment takes the request's id, so the entry for the new health needs another.
  const edited = isNewHealth ? editCharacter(withSubRequest(table, 0), { character, health }).edited : undefined;
  return { edited, adjusted: damage ? adjust(table, { character, damage, reason }) : undefined };
}
