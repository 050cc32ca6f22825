import { control, optional, SCENARIO, shortcutControl } from '../kit/control.js';

export const CLAIM = control('claim', { scenario: optional(SCENARIO) });
export const CLAIM_ON_SHEET = control('claim-on-sheet', {});
export const SAMPLE_CAMPAIGN = shortcutControl('sample', {});
