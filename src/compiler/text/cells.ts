/** Reads a spreadsheet's cell as the person who typed in it meant it. */
import type { readXlsx } from 'hucre/xlsx';

export type Worksheet = Awaited<ReturnType<typeof readXlsx>>['sheets'][number];

export interface CellText {
  /** Without whatever is struck out. */
  text: string;
  /** Where some words are in italics: the text with those between asterisks. */
  emphasized?: string;
  isAllItalic?: boolean;
  /** What it holds in place of text, such as "a formula". */
  notText?: string;
  /** The spreadsheet took what was typed for a number, and may have changed it: 50% is 0.5. */
  isNumber?: boolean;
}

/** These stay behind as text when a formula's results are pasted as values. */
const ERROR_VALUE = /^#(N\/A|(VALUE|REF|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;

export function tidy(value: unknown): string {
  return String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[\s\u200b]+|[\s\u200b]+$/g, '')
    .normalize();
}

/** Text copied from a web page may have no ordinary space left, and would not wrap. One beside a number or sign is meant. */
function withOrdinarySpaces(text: string): string {
  return text.includes(' ') ? text : text.replace(/(?<=[\p{L},.;:!?])\u00a0(?=\p{L})/gu, ' ');
}

interface TextSpan {
  text: string;
  isItalic: boolean;
}

/** Taking a struck word out must not leave both of the spaces that stood around it. */
function keptRuns(runs: (TextSpan & { isStruck: boolean })[]): TextSpan[] {
  const kept: TextSpan[] = [];
  let isAfterGap = false;
  for (const { text, isItalic, isStruck } of runs) {
    const last = kept.at(-1);
    if (!isStruck) {
      if (isAfterGap && last && /^[ ,.;:!?…”’)]/.test(text)) last.text = last.text.replace(/ $/, '');
      if (last?.isItalic === isItalic) last.text += text;
      else kept.push({ text, isItalic });
    }
    isAfterGap = isStruck;
  }
  return kept;
}

function withAsterisks(runs: TextSpan[]): string {
  let before = '';
  for (const { text, isItalic } of runs) {
    const isMarked = text.includes('*') || before.split('*').length % 2 === 0;
    before += isItalic && !isMarked ? text.replace(/\S(.*\S)?/s, '*$&*') : text;
  }
  return before;
}

export function cellAt({ rows, cells }: Worksheet, row: number, column: number): CellText {
  const value = rows[row]?.[column];
  const cell = cells?.get(`${row},${column}`);
  // A formula that was filled down has an empty one of its own.
  if (cell?.formula !== undefined) return { text: tidy(value), notText: 'a formula' };
  if (cell?.type === 'error' || ERROR_VALUE.test(tidy(value)))
    return { text: tidy(value), notText: `the error ${value}` };
  if (value instanceof Date) return { text: '', notText: 'a date or time' };
  if (typeof value === 'boolean') return { text: '', notText: 'TRUE or FALSE' };
  if (typeof value === 'number') return { text: tidy(value), isNumber: true };
  const runs = keptRuns(
    (cell?.richText ?? [{ text: String(value ?? '') }]).map(({ text, font = cell?.style?.font }) => ({
      text,
      isItalic: Boolean(font?.italic),
      isStruck: Boolean(font?.strikethrough),
    })),
  );
  const text = withOrdinarySpaces(tidy(runs.map((run) => run.text).join('')));
  const worded = runs.filter((run) => run.text.trim());
  if (!worded.some((run) => run.isItalic)) return { text };
  return worded.every((run) => run.isItalic)
    ? { text, isAllItalic: true }
    : { text, emphasized: withOrdinarySpaces(tidy(withAsterisks(runs))) };
}
