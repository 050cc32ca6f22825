// Loaded into a test's bot with `node -r`, so that its dice are the same in every run and no test passes by luck.
// The dice come from a scenario's secret and an interaction's id, to which a secret roll adds a random number.
const crypto = require('node:crypto');
const { syncBuiltinESMExports } = require('node:module');

const { webcrypto } = crypto;
const getRandomValues = webcrypto.getRandomValues.bind(webcrypto);
let secrets = 0;
const nextSecret = () => crypto.createHash('sha256').update(`${process.env.DICE_SEED} ${secrets++}`).digest();
webcrypto.getRandomValues = (bytes) => (bytes.length === 32 ? nextSecret() : getRandomValues(bytes));

const { randomInt } = crypto;
const SALT_FROM = 1e11;
crypto.randomInt = (least, ...rest) => (least === SALT_FROM ? least + 4242 : randomInt(least, ...rest));
syncBuiltinESMExports();
