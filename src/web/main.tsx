import { render } from 'preact';
import loadSqlite from 'sql.js';
import { PageController } from './controller.js';
import { App } from './views/app.js';
import { ignoreStrayTaps, noteRedraw } from './views/stray-taps.js';

/** The build fills in this file name, which has a hash in it. */
declare const SQLITE_FILE: string;

const loading = document.getElementById('loading');
try {
  const sqlite = await loadSqlite({ locateFile: () => new URL(SQLITE_FILE, import.meta.url).href });
  const table = new PageController(sqlite, new URLSearchParams(location.search).get('seed') ?? undefined);
  table.onShow = (shown) => {
    loading?.remove();
    render(<App table={table} shown={shown} />, document.body);
    noteRedraw();
  };
  ignoreStrayTaps();
  await table.catchUp();
} catch (error) {
  loading?.replaceChildren('Pedhétl could not start. Check your connection, update your browser, and reload the page.');
  throw error;
}
