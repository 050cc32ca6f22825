import { PACKED_DESIGN } from '../../engine/points/design.js';
import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { between, CHARACTER, control, FLAG, matching, NUMBER, REPEATS, row, shortcut } from '../kit/control.js';

/** The state of a design, which may still be unfinished. */
const DESIGN = { design: matching(PACKED_DESIGN), secret: FLAG };

export const ASK = control('ask', { character: CHARACTER, spell: row('spells') });
export const APPROVE = control('approve', { id: row('proposals') });
export const DECLINE = control('decline', { id: row('proposals') });
export const REVIEW = control('review', { id: row('proposals') });
export const WITHDRAW = shortcut('withdraw', { id: row('proposals') });
export const SPELLS = control('spells', { page: NUMBER }, REPEATS);
export const SAVE = control('save', DESIGN);
export const SAVE_FORM = control('save-form', DESIGN);

export const OPEN_DESIGNER = shortcut('design', DESIGN);
export const REDESIGN = shortcut('redesign', DESIGN, REPEATS);
export const PICK_TERM = control(
  'pick-term',
  { ...DESIGN, factor: between({ min: 0, max: FACTOR_NAMES.length - 1 }) },
  REPEATS,
);
