// Bundles src/web into dist/web, which any static host can serve.
// Every file that the page loads has a hash in its name, so that no browser mixes the files of two versions.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from 'esbuild';

const OUT = 'dist/web';
const ACCENT = '#6a48c4';
const hashOf = (contents) => createHash('sha256').update(contents).digest('hex').slice(0, 10);
const inputs = [];
mkdirSync(OUT, { recursive: true });

/** Writes a file with a hash in its name, and returns that name. */
function publish(name, contents) {
  const hashed = `${parse(name).name}-${hashOf(contents)}${parse(name).ext}`;
  writeFileSync(`${OUT}/${hashed}`, contents);
  return hashed;
}

/** Bundles one entry point, and returns the name of its file. */
async function bundle(name, entry, options = {}) {
  const { metafile } = await build({
    entryPoints: { [name]: entry },
    outdir: OUT,
    entryNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    bundle: true,
    format: 'esm',
    minify: true,
    loader: { '.woff2': 'file', '.svg': 'file' },
    legalComments: 'none',
    metafile: true,
    ...options,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return basename(Object.entries(metafile.outputs).find(([, output]) => output.entryPoint)[0]);
}

/** Draws the icon for a home screen. It has a wide border, because a phone may cut it to a circle. */
async function iconOf(size) {
  const svg = readFileSync('src/web/icon.svg', 'utf8').replace('<svg ', `<svg width="${size}" height="${size}" `);
  const canvas = createCanvas(size, size);
  const pen = canvas.getContext('2d');
  pen.fillStyle = ACCENT;
  pen.fillRect(0, 0, size, size);
  pen.drawImage(await loadImage(Buffer.from(svg)), size * 0.1, size * 0.1, size * 0.8, size * 0.8);
  const src = publish(`icon-${size}.png`, await canvas.encode('png'));
  return { src, sizes: `${size}x${size}`, type: 'image/png', purpose: 'any maskable' };
}

// Few tables ever import a workbook, so its reader is a file of its own, which is run only when one arrives.
const WORKBOOKS = 'read-excel-file/universal';
const workbooks = await bundle('workbooks', WORKBOOKS);
const workbooksApart = {
  name: 'workbooks-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^${WORKBOOKS}$`) }, () => ({ path: `./${workbooks}`, external: true })),
};
const sqlite = publish('sqlite.wasm', readFileSync('node_modules/sql.js/dist/sql-wasm-browser.wasm'));
const icons = [await iconOf(192), await iconOf(512)];
const manifest = {
  name: 'Pedhétl',
  start_url: './',
  display: 'standalone',
  theme_color: ACCENT,
  background_color: ACCENT,
  icons,
};

// An installed page looks for its manifest at the address that it was installed from, so that name has no hash.
writeFileSync(`${OUT}/manifest.webmanifest`, JSON.stringify(manifest));
const hashedNames = {
  'main.js': await bundle('main', 'src/web/main.tsx', {
    plugins: [workbooksApart],
    define: { SQLITE_FILE: JSON.stringify(sqlite) },
  }),
  'style.css': await bundle('style', 'src/web/style.css'),
  'icon.svg': readdirSync(OUT).find((name) => name.endsWith('.svg')),
  'icon-192.png': icons[0].src,
};
const index = readFileSync('src/web/index.html', 'utf8').replace(
  /(?<=(?:href|src)=")[^"]+/g,
  (name) => hashedNames[name] ?? name,
);
const files = readdirSync(OUT);
writeFileSync(`${OUT}/index.html`, index);
await bundle('service-worker', 'src/web/service-worker/main.ts', {
  entryNames: '[name]',
  format: 'iife',
  define: {
    VERSION: JSON.stringify(hashOf(index + files.join())),
    FILES: JSON.stringify(files),
    NAMED_BY_INDEX: JSON.stringify(Object.values(hashedNames)),
  },
});

// Whoever publishes the page publishes its libraries, whose licences ask for their notices to go along.
const libraries = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const notices = ['.', ...new Set(libraries)].map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `# ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync(`${OUT}/licenses.txt`, notices.join('\n\n'));
