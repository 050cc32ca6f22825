import { control, optional, SCENARIO, shortcut } from '../kit/control.js';

export const CLAIM = control('claim', { scenario: optional(SCENARIO) });
export const CLAIM_ON_SHEET = control('claim-on-sheet', {});
export const SAMPLE_CAMPAIGN = shortcut('sample', {});
