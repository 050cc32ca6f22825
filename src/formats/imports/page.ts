// Finds the tables on a page of Markdown or HTML.

import { Parser } from 'htmlparser2';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { LIMITS } from '../../text/limits.js';
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { withoutHtml } from '../html.js';
import { belowTitles, hasGmTitle } from './titles.js';
import type { Grid, GridRow, IsHeader } from './types.js';

/** The row of dashes under a Markdown table's headings. */
const MARKDOWN_RULE = /^[ >]*(\| *:?-+:? *|:?-+:? *\|)[-:| ]*$/m;
const HTML_TABLE = /^\s*<(table|html|body|div|!doctype)\b/im;
const TITLE_LINES = 4;

type PageTable = Pick<Grid, 'rows' | 'hasMarkedHeading'>;
/** A page is a run of tables, with lines of text between them. */
type Block = PageTable | string;

/** The lexer is given no extensions, so each of its tokens is one of marked's own. */
function isMarkedToken(token: Token): token is MarkedToken {
  return typeof token.type === 'string';
}

function wordsOf(tokens: readonly Token[]): string {
  return tokens.filter(isMarkedToken).reduce((words, token) => {
    // Markdown reads the stars of 2*3*4 as emphasis, which no author of a table means.
    if (token.type === 'em' && /\d$/.test(words)) return words + token.raw;
    if (token.type === 'del' && token.raw.startsWith('~~')) return words.trimEnd();
    if (token.type === 'del') return words + token.raw;
    if ('tokens' in token && token.tokens) return words + wordsOf(token.tokens);
    return words + ('text' in token ? token.text : '\n');
  }, '');
}

/** A wiki's link, such as [[Bestiary/Imp|imp]], shows the words after its bar. */
function withoutWikiLinks(text: string): string {
  return text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1');
}

/** Returns a line without its Markdown emphasis and links. */
export function withoutMarkdown(line: string): string {
  return withoutWikiLinks(wordsOf(Lexer.lexInline(line)));
}

function markdownTable({ header, rows, raw }: Tokens.Table, firstLine: number): PageTable {
  const lines = raw.split('\n');
  const numbered = [header, ...rows].map((cells, index): GridRow => {
    const line = index === 0 ? 0 : index + 1;
    // marked drops the cells past the last heading in silence, so they are put back, to be reported as a fault.
    const surplus =
      lines[line]
        ?.trim()
        .replace(/^\|/, '')
        .split(/(?<!\\)\|/)
        .slice(header.length)
        .filter(Boolean) ?? [];
    return {
      number: firstLine + line,
      cells: [...cells.map(({ tokens }) => withoutWikiLinks(wordsOf(tokens))), ...surplus],
    };
  });
  return { rows: numbered, hasMarkedHeading: header.some(({ text }) => text !== '') };
}

function markdownBlocks(tokens: readonly Token[], firstLine: number): Block[] {
  const blocks: Block[] = [];
  let line = firstLine;
  for (const token of tokens.filter(isMarkedToken)) {
    const found =
      token.type === 'blockquote'
        ? markdownBlocks(token.tokens, line)
        : [token.type === 'table' ? markdownTable(token, line) : token.raw];
    // An HTML table with empty lines in it is several tokens, which must be parsed as one text.
    for (const block of found) {
      if (typeof block === 'string' && typeof blocks.at(-1) === 'string') blocks.push(`${blocks.pop()}${block}`);
      else blocks.push(block);
    }
    line += token.raw.split('\n').length - 1;
  }
  return blocks;
}

/** Splits HTML at its outermost tables. Each cell keeps its own markup, which is removed along with any other cell's. */
function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let rows: { number: number; cells: string[] }[] = [];
  let [depth, textStart, cellStart, hasMarkedHeading] = [0, 0, 0, false];
  const parser: Parser = new Parser({
    onopentag(tag) {
      if (tag === 'table' && depth++ === 0) blocks.push(html.slice(textStart, parser.startIndex));
      if (depth !== 1) return;
      if (tag === 'tr') rows.push({ number: rows.length + 1, cells: [] });
      if (tag === 'td' || tag === 'th') cellStart = parser.endIndex + 1;
      if (tag === 'th' && rows.length === 1 && rows[0]?.cells.length) hasMarkedHeading = true;
    },
    onclosetag(tag) {
      if (depth === 1 && (tag === 'td' || tag === 'th'))
        rows.at(-1)?.cells.push(html.slice(cellStart, parser.startIndex).replace(/\s+/g, ' '));
      if (tag !== 'table' || --depth > 0) return;
      blocks.push({ rows, hasMarkedHeading });
      [rows, textStart, hasMarkedHeading] = [[], parser.endIndex + 1, false];
    },
  });
  parser.end(html);
  return [...blocks, html.slice(textStart)];
}

function blocksOf(text: string): Block[] {
  if (!MARKDOWN_RULE.test(text)) return htmlBlocks(text);
  if (text.length > LIMITS.markdown) {
    throw new Refusal('That page is too long to read as Markdown. Keep only the table, or save it as CSV.');
  }
  return markdownBlocks(Lexer.lex(text), 1).flatMap((block) => (typeof block === 'string' ? htmlBlocks(block) : block));
}

function linesOf(block: Block | undefined): string[] {
  return typeof block === 'string' ? withoutHtml(block).split('\n').map(cleanLine).filter(Boolean) : [];
}

/** A long table is often printed in parts, each under the same headings. Parts never begin a row alike. */
function continues(whole: Grid, part: Grid): boolean {
  const [[heading, ...rows], [partHeading, ...partRows]] = [whole.rows, part.rows];
  const firstCells = new Set(rows.map(({ cells }) => cells[0]));
  const startOf = ([row]: readonly GridRow[]): string | undefined => row?.cells[0]?.match(/^0*(\d+)/)?.[1];
  const restarts = startOf(partRows) !== undefined && startOf(partRows) === startOf(rows);
  return (
    heading?.cells.join() === partHeading?.cells.join() &&
    !restarts &&
    hasGmTitle(whole) === hasGmTitle(part) &&
    !partRows.some(({ cells }) => firstCells.has(cells[0]))
  );
}

/** Returns the page's tables in their order, and then the separate parts of any that were joined. */
export function tablesOnPage(text: string, isHeader: IsHeader): Grid[] {
  if (!MARKDOWN_RULE.test(text) && !HTML_TABLE.test(text)) return [];
  const blocks = blocksOf(text);
  const prose = blocks.flatMap(linesOf).find((line) => !/^(#|[-=*_]{3,}$)/.test(line));
  const doubts = prose ? [`Text outside the table, such as ${quote(prose)}, is left out.`] : [];
  const groups: { whole: Grid; parts: Grid[] }[] = [];
  for (const [index, block] of blocks.entries()) {
    if (typeof block === 'string' || block.rows.length === 0) continue;
    const lines = linesOf(blocks[index - 1]);
    const title = lines
      .slice(
        Math.max(
          lines.findLastIndex((line) => line.startsWith('#')),
          0,
        ),
      )
      .slice(-TITLE_LINES);
    const table = { ...block, title, doubts };
    const part = block.hasMarkedHeading ? table : belowTitles(table, isHeader);
    const group = groups.find(({ whole }) => continues(whole, part));
    if (!group) groups.push({ whole: part, parts: [part] });
    else group.whole = { ...group.whole, rows: [...group.whole.rows, ...part.rows.slice(1)], isJoined: true };
    group?.parts.push(part);
  }
  return [...groups.map(({ whole }) => whole), ...groups.flatMap(({ parts }) => (parts.length > 1 ? parts : []))];
}
