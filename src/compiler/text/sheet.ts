/** The script as the rows of a spreadsheet. */
import { writeXlsx } from 'hucre/xlsx';
import { lookUp, type Story } from '../../engine/story.ts';
import { finderOf, type Text } from './texts.ts';
import { fingerprint, type Translation, type TranslationStatus } from './translations.ts';

type Column = NonNullable<Parameters<typeof writeXlsx>[0]['sheets'][number]['columns']>[number];

export const HEADINGS = { id: 'Id', source: 'English', check: 'Check' };

export type ScriptRow = Record<
  'id' | 'scene' | 'speaker' | 'condition' | 'source' | 'translation' | 'status' | 'check',
  string
>;

/** What `checkOf` writes, with its fingerprints. */
export const CHECK = /^c([\da-f]{6})(?:-([\da-f]{6}))?$/i;

/** It tells an import what a row said when it was exported. The letter keeps a spreadsheet from reading it as a number. */
export function checkOf(source: string, translation?: string): string {
  return `c${fingerprint(source)}${translation === undefined ? '' : `-${fingerprint(translation)}`}`;
}

function conditionText(conditions: unknown[]): string {
  return conditions
    .map((it) =>
      JSON.stringify(it)
        .replace(/^\{|\}$|"/g, '')
        .replace(/[:,]/g, '$& '),
    )
    .join('; ');
}

export function rowsOf(
  story: Story,
  texts: Text[],
  translation?: Translation & { status: TranslationStatus },
): ScriptRow[] {
  const find = finderOf(texts);
  const agreeing = [...(translation?.entries.keys() ?? [])].filter((id) => id.includes('@'));
  const listed = texts.flatMap((text) => {
    if (text.kind !== 'form') return [text];
    const forms = agreeing.filter((id) => id.startsWith(`${text.id}@`)).flatMap((id) => find(id) ?? []);
    return translation?.entries.has(text.id) ? [text, ...forms] : forms;
  });
  return listed.map(({ id, text, scene = '', speaker = '', conditions }) => {
    const entry = translation?.entries.get(id);
    const isStale = entry?.of && entry.of !== fingerprint(text);
    return {
      id,
      scene,
      speaker: lookUp(story.characters, speaker)?.name ?? speaker,
      condition: conditionText(conditions),
      source: text,
      translation: entry?.text ?? '',
      status: entry ? (isStale ? 'stale' : '') : 'missing',
      check: checkOf(text, translation && (entry?.text ?? '')),
    };
  });
}

/** With a `locale`, its column is headed by it. */
export function sheetOf(rows: ScriptRow[], locale?: string): Promise<Uint8Array> {
  const column = (key: keyof ScriptRow, header: string, width: number): Column => ({
    key,
    header,
    width,
    // As text, so that a line which begins with "=" or "-" stays one when it is retyped.
    style: { numFmt: '@', alignment: { wrapText: true, vertical: 'top' as const } },
  });
  const columns = [
    column('id', HEADINGS.id, 30),
    column('scene', 'Scene', 18),
    column('speaker', 'Speaker', 16),
    column('condition', 'Condition', 24),
    column('source', HEADINGS.source, 70),
    ...(locale ? [column('translation', locale, 70), column('status', 'Status', 10)] : []),
    column('check', HEADINGS.check, 17),
  ];
  return writeXlsx({ sheets: [{ name: 'Script', columns, data: rows, freezePane: { rows: 1 } }] });
}
