// Serves the page from the browser's cache. A version is used only once all of its files have been fetched, and its
// scripts and styles have a hash in their names, so the files of two versions are never mixed.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: a hash of this version, its files, and those of them that its index.html names. */
declare const VERSION: string;
declare const FILES: readonly string[];
declare const NAMED_BY_INDEX: readonly string[];

const INDEX = './';
/** Copies of the page in other folders of this host have caches of their own. */
const PREFIX = `pedhetl ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fetchWhole(name: string): Promise<[string, Response]> {
  const response = await fetch(name, { cache: 'no-cache' });
  // A host may answer for a file that it lacks with its front page.
  const isFrontPage = name !== INDEX && response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isFrontPage) throw new Error(`${name} is missing`);
  const body = await response.blob();
  const index = name === INDEX ? await body.text() : undefined;
  if (index && !NAMED_BY_INDEX.every((file) => index.includes(file)))
    throw new Error('index.html is of another version');
  return [name, new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } })];
}

async function install(): Promise<void> {
  const files = await Promise.all([INDEX, ...FILES].map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The version before is kept, because a tab that is still running it may yet load one of its files.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, '');
  const isIndex = request.url.startsWith(self.registration.scope) && ['', 'index.html'].includes(path);
  return (await (isIndex ? caches.match(INDEX, { cacheName: CACHE }) : caches.match(request))) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
