// Bundles src/web into dist/web, which any static host can serve.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const OUT = 'dist/web';

// Few tables ever import a workbook, so its reader is a file of its own, fetched when one arrives.
const WORKBOOKS = 'read-excel-file/universal';
const workbooksApart = {
  name: 'workbooks-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^${WORKBOOKS}$`) }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './workbooks.js', external: true } : undefined,
    ),
};

const { metafile } = await build({
  entryPoints: { main: 'src/web/main.tsx', style: 'src/web/style.css', workbooks: WORKBOOKS },
  plugins: [workbooksApart],
  outdir: OUT,
  bundle: true,
  format: 'esm',
  minify: true,
  loader: { '.woff2': 'file', '.svg': 'file' },
  assetNames: '[name]',
  legalComments: 'none',
  metafile: true,
});
cpSync('src/web/index.html', `${OUT}/index.html`);
cpSync('node_modules/sql.js/dist/sql-wasm-browser.wasm', `${OUT}/sqlite.wasm`);

// Whoever publishes the page publishes its libraries, whose licences ask for their notices to go along.
const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const notices = ['.', ...new Set(libraries)].map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `# ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync(`${OUT}/licenses.txt`, notices.join('\n\n'));
