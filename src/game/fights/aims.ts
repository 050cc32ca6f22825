// Keeps the target and the note that were set on a sheet. They are too long for a button's id, so they wait in a draft.

import { Refusal, unlessRefused } from '../../text/refusal.js';
import { loadDraft, saveDraft } from '../casting/drafts.js';
import type { CastOptions } from '../casting/types.js';
import type { Table } from '../tables/table.js';
import { findTarget, nameOfTarget } from './targets.js';
import type { SheetAim } from './types.js';

/** Saves a sheet's target and note, and returns the draft's id, or undefined if both are empty. */
export function saveAim(
  table: Table,
  { target: typed, note }: Pick<CastOptions, 'target' | 'note'>,
): number | undefined {
  const target = findTarget(table, typed);
  if (!target && !note) return undefined;
  return saveDraft(table, { target: target?.character?.id ?? target?.label, note });
}

export function loadAim(table: Table, aim: number | undefined): Pick<CastOptions, 'target' | 'note'> {
  if (aim === undefined) return {};
  const draft = unlessRefused(() => loadDraft(table, aim));
  if (draft) return { target: draft.target, note: draft.note };
  throw new Refusal('That sheet’s target has expired, so nothing was rolled. Press Target to set it again.');
}

/** Describes a sheet's aim. It returns undefined if that has expired, or its target has left play. */
export function describeAim(table: Table, aim: number | undefined): SheetAim | undefined {
  if (aim === undefined) return undefined;
  return unlessRefused(() => {
    const { target: which, note } = loadAim(table, aim);
    const target = findTarget(table, which);
    return { target: nameOfTarget(target), note };
  });
}
