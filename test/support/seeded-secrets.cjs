// Loaded into a bot with `node -r`, so that its scenarios' secrets, and with them its dice, are the same in every run.
const { createHash, webcrypto } = require('node:crypto');

const getRandomValues = webcrypto.getRandomValues.bind(webcrypto);
let made = 0;
webcrypto.getRandomValues = (bytes) =>
  bytes.length === 32 ? createHash('sha256').update(String(made++)).digest() : getRandomValues(bytes);
