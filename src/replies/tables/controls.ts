import { MAGIC_CHOICES } from '../../engine/rules.js';
import {
  ALLOWS_REPEAT_PRESSES,
  control,
  FLAG,
  OFFSET,
  oneOf,
  SCENARIO,
  shortcutControl,
  USER,
} from '../kit/control.js';

export const END = control('end', { scenario: SCENARIO });
export const SCENARIOS = control('scenarios', { offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
export const GMS = control('gms', { offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
export const FORGET = control('forget', { user: USER });
export const CHANNEL_TO_DROP = control('channel-to-drop', {});
export const DROP_CHANNEL = control('drop-channel', { channel: USER });

export const CHOOSE_MAGIC = shortcutControl('magic', { magic: oneOf(MAGIC_CHOICES), isPrivate: FLAG });
export const SET_LEARNING = shortcutControl('learning', { learning: FLAG });

export const JOIN_CHANNEL = shortcutControl('join', {});
export const JOIN_FORM = control('join-form', {});
export const LEAVE_TABLE = shortcutControl('leave', {});
export const END_SCREEN = shortcutControl('open-screen', {});
export const SEPARATE_THREAD = shortcutControl('separate', {});
export const SEPARATE_FORM = control('separate-form', {});
export const SET_STYLE = shortcutControl('style', { plain: FLAG });

export const ADD_GM = shortcutControl('add-gm', {});
export const ADD_GM_FORM = control('add-gm-form', {});
export const REMOVE_GM = shortcutControl('remove-gm', { offset: OFFSET });
export const REMOVE_GM_FORM = control('remove-gm-form', {});

export const OPEN_CHANNELS = shortcutControl('open-channels', {});
export const OPEN_RULES = shortcutControl('open-rules', {});
