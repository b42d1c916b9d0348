import * as z from 'zod';
import type { GameText } from '../../../messages/keys.ts';
import { SOURCE_LOCALE } from '../messages/catalogue.ts';
import { prose, ref } from './fields.ts';

export const GAME_FILE = 'game.json';
/** Its key among the entries of a compiled story. */
export const GAME_KEY = 'game';

const name = z.string().regex(/^[a-z0-9][a-z0-9-]*$/, 'This is made of small letters, digits and "-"');

function isLanguageTag(tag: string): boolean {
  try {
    return new Intl.Locale(tag).toString() === tag;
  } catch {
    return false;
  }
}

export const gameText = z.strictObject({
  title: prose.describe('In full, for the browser’s tab and the installed app.'),
  name: prose.describe('On the first page and above the story.'),
  shortName: prose.optional().describe('Under the app’s icon.'),
  subtitle: prose.optional(),
  logoFirst: prose.optional().describe('The first line of the menu’s logo. Left out, it is the name.'),
  logoSecond: prose.optional(),
  description: prose.describe('For search engines and the installed app.'),
  fiction: prose.optional().describe('The first page’s notice of what this is, and who made it.'),
  content: prose.optional().describe('The first page’s notice of what may upset a reader.'),
  tip: prose.optional().describe('Under the story panel.'),
  credits: prose.describe('Who made it, a line for each paragraph.'),
  translationCredits: prose.optional(),
} satisfies Record<GameText, z.ZodType>);

export const gameSchema = z.strictObject({
  id: name.describe('Names the zip, the offline caches and the format of an export. Never change it after a release.'),
  shortId: name.optional().describe('Begins the names of the files that a player saves. Left out, it is the id.'),
  storage: name.describe(
    'The database of saves. No other game may have this name, and changing it strands every save.',
  ),
  menu: z.strictObject({ picture: ref('setting'), music: ref('track') }),
  languages: z
    .array(z.string().refine(isLanguageTag, 'A language is a tag such as "es" or "pt-BR"'))
    .refine((tags) => tags.includes(SOURCE_LOCALE), `List "${SOURCE_LOCALE}", which the story is written in`)
    .default([SOURCE_LOCALE])
    .describe('Those that a player is offered.'),
  text: gameText,
});

export type GameFile = z.infer<typeof gameSchema>;
