import { PACKED_DESIGN } from '../../engine/points/design.js';
import { FACTOR_NAMES } from '../../engine/points/factors.js';
import {
  ALLOWS_REPEAT_PRESSES,
  CHARACTER,
  control,
  FLAG,
  NUMBER,
  optional,
  patternCodec,
  rangeCodec,
  rowIdCodec,
  shortcutControl,
} from '../kit/control.js';

/** The state of a design, which may still be unfinished. `spell` is the book spell that it is for, if any. */
const DESIGN = { design: patternCodec(PACKED_DESIGN), secret: FLAG, spell: optional(rowIdCodec('spells')) };

export interface DesignerState {
  readonly design: string;
  readonly secret: boolean;
  readonly spell?: number;
}

export const ASK = control('ask', { character: CHARACTER, spell: rowIdCodec('spells') });
export const TEACH = control('teach', { character: CHARACTER, spell: rowIdCodec('spells') });
export const APPROVE = control('approve', { id: rowIdCodec('proposals') });
export const DECLINE = control('decline', { id: rowIdCodec('proposals') });
export const REVIEW = control('review', { id: rowIdCodec('proposals') });
export const WITHDRAW = shortcutControl('withdraw', { id: rowIdCodec('proposals') });
export const SPELLS = control('spells', { page: NUMBER }, ALLOWS_REPEAT_PRESSES);
export const SAVE = control('save', DESIGN);
export const SAVE_FORM = control('save-form', DESIGN);

export const OPEN_DESIGNER = shortcutControl('design', DESIGN);
export const REDESIGN = shortcutControl('redesign', DESIGN, ALLOWS_REPEAT_PRESSES);
export const PICK_TERM = control(
  'pick-term',
  { ...DESIGN, factor: rangeCodec({ min: 0, max: FACTOR_NAMES.length - 1 }) },
  ALLOWS_REPEAT_PRESSES,
);
