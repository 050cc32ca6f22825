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
export const REMOVE_ROLE = shortcutControl('unseat', { role: USER });
export const FORGET = control('forget', { user: USER });
export const CHANNEL_TO_DROP = control('channel-to-drop', {});
export const DROP_CHANNEL = control('drop-channel', { channel: USER });

export const CHOOSE_MAGIC = shortcutControl('magic', { magic: oneOf(MAGIC_CHOICES), isPrivate: FLAG });
export const SET_LEARNING = shortcutControl('learning', { learning: FLAG });

export const JOIN_CHANNEL = shortcutControl('join', {});
export const JOIN_FORM = control('join-form', {});
export const LEAVE_TABLE = shortcutControl('leave', {});
export const SET_STYLE = shortcutControl('style', { plain: FLAG });

export const CHANGE_GMS = shortcutControl('change-gms', { isAdding: FLAG });
export const GM_FORM = control('gm-form', { isAdding: FLAG });

export const OPEN_CHANNELS = shortcutControl('open-channels', {});
export const OPEN_RULES = shortcutControl('open-rules', {});
