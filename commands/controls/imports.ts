// What can be pressed and picked under a file that waits.

import { IMPORT_THE_REST } from '../../src/replies/files/controls.js';
import { onPress } from '../../src/slash/command.js';
import { importWaiting } from '../../src/slash/imports/import.js';

export const importControls = [
  onPress(IMPORT_THE_REST, (call, game) => importWaiting(call, game, call.state.upload, true)),
];
