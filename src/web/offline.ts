// Registers the service worker that lets the page open with no network, and tells of a new version.

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
}

declare const trustedTypes: TrustedTypes | undefined;

const WORKER = 'service-worker.js';

/** The page's security policy refuses a plain string as a script's address, in browsers that have Trusted Types. */
function workerAddress(): string {
  if (typeof trustedTypes === 'undefined') return WORKER;
  return trustedTypes.createPolicy('worker', { createScriptURL: () => WORKER }).createScriptURL(WORKER);
}

/** A browser has no service workers on an address that is not secure, and some refuse them along with storage. */
async function register(onNewVersion: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  let hasWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) onNewVersion();
    hasWorker = true;
  });
  const registration = await serviceWorker.register(workerAddress());
  // An installed page may stay open for weeks, so it also looks for a new version whenever it is brought forward.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.warn);
  });
}

/** This resolves once a newer version has been fetched whole, so that a reload will start it. */
export const newVersion: Promise<void> = new Promise((resolve) => void register(resolve).catch(console.warn));
