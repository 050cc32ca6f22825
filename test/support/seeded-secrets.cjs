// Loaded into a bot with `node -r`, so that its scenarios' secrets, and with them its dice, are the same in every run.
const crypto = require('node:crypto');

const { randomBytes } = crypto;
let made = 0;
crypto.randomBytes = (size, ...rest) =>
  size === 32 ? crypto.createHash('sha256').update(String(made++)).digest() : randomBytes(size, ...rest);
require('node:module').syncBuiltinESMExports();
