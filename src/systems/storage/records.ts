/** Everything that is stored, in IndexedDB and in exports alike. docs/saves.md says how to change it. */
import * as z from 'zod/mini';
import { migrate } from './migrations.ts';
import { packedRunSchema } from './packed-run.ts';

export const FORMAT_VERSION = 3;

const ids = z.array(z.string());
const idsByScene = z.record(z.string(), ids);
const variables = z.record(z.string(), z.string());
const time = z.number().check(z.gte(0), z.lte(8.64e15));
const between = (low: number, high: number): z.ZodMiniNumber => z.number().check(z.gte(low), z.lte(high));

const settingsSchema = z.object({
  textSpeed: z.enum(['slow', 'normal', 'fast', 'instant', 'scene']),
  autoSpeed: z.enum(['slow', 'normal', 'fast']),
  skipUnread: z.boolean(),
  timedChoices: z.enum(['normal', 'long', 'off']),
  masterVolume: between(0, 100),
  musicVolume: between(0, 100),
  ambienceVolume: between(0, 100),
  effectsVolume: between(0, 100),
  muted: z.boolean(),
  menuMusic: z.string(),
  layout: z.enum(['book', 'theater']),
  reducedMotion: z.enum(['system', 'on', 'off']),
  uiScale: between(80, 130),
  textSize: between(80, 200),
  highContrast: z.boolean(),
  markers: z.boolean(),
  focusMode: z.boolean(),
  dyslexiaFont: z.boolean(),
  readAloud: z.boolean(),
  singleKeys: z.boolean(),
  /** The player has dismissed the warning that Safari clears storage after a week. */
  knowsSafariWeek: z.boolean(),
});
export type SettingValues = z.infer<typeof settingsSchema>;

const unlocksSchema = z.object({
  scenes: ids,
  endings: ids,
  evidence: ids,
  tracks: ids,
  achievements: ids,
  /** Lines read and answers given, by scene. */
  read: idsByScene,
  chosen: idsByScene,
  /** By run, the answers that it was the first to give, each as `<scene>/<answer>`. */
  firstChosenIn: z.record(z.string(), ids),
  /** The latest finished run of each book, and the latest text typed for each variable. The higher `at` wins. */
  finished: z.record(z.string(), z.object({ at: z.number(), ending: z.string(), variables })),
  typed: z.record(z.string(), z.object({ at: z.number(), text: z.string() })),
});
export type UnlockValues = z.infer<typeof unlocksSchema>;

const stamp = { version: z.literal(FORMAT_VERSION), savedAt: time };
const runRecord = z.object({
  ...stamp,
  run: packedRunSchema,
  /** What the player has called a slot. */
  name: z.optional(z.string()),
  /** An autosave that is a mere copy of another save: it was loaded, and nothing has been read since. */
  untouched: z.optional(z.literal(true)),
});
/** Only what the player has changed is stored, so a later default reaches everyone else. */
const settingsRecord = z.object({ ...stamp, settings: z.partial(settingsSchema) });
const unlocksRecord = z.object({ ...stamp, unlocks: unlocksSchema });

export type RunRecord = z.infer<typeof runRecord>;
export type StoredRecord = RunRecord | z.infer<typeof settingsRecord> | z.infer<typeof unlocksRecord>;

export const SAVE_KINDS = ['auto', 'slot', 'history', 'checkpoint'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export interface Save {
  key: string;
  record: RunRecord;
}

/** Newest first. */
export function savesOn(records: ReadonlyMap<string, StoredRecord>, kind: SaveKind): Save[] {
  return [...records]
    .flatMap(([key, record]) => (key.startsWith(`${kind}/`) && 'run' in record ? [{ key, record }] : []))
    .sort((a, b) => b.record.savedAt - a.record.savedAt);
}

export type Unreadable = 'damaged' | 'newer';

function schemaFor(key: string): z.ZodMiniType<StoredRecord> | null {
  if (key === 'settings') return settingsRecord;
  if (key === 'unlocks') return unlocksRecord;
  return SAVE_KINDS.some((kind) => key.startsWith(`${kind}/`)) ? runRecord : null;
}

export function isFromNewerFormat(value: unknown): boolean {
  return z.object({ version: z.number().check(z.gt(FORMAT_VERSION)) }).safeParse(value).success;
}

export function readRecord(key: string, value: unknown): StoredRecord | Unreadable {
  return schemaFor(key)?.safeParse(migrate(value)).data ?? (isFromNewerFormat(value) ? 'newer' : 'damaged');
}

/** Where a value that cannot be read is quarantined when its key is needed. */
export function quarantineKey(key: string, time: number): string {
  return `unreadable/${time}/${key}`;
}

/** The key that a value had before it was quarantined, if it was. */
export function originalKey(key: string): string {
  return key.replace(/^unreadable\/\d+\//, '');
}
