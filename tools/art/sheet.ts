/** npm run art:sheet [-- <setting ids> --spots --scenery a,b --faces --acting --things --docs --height 600 --cast octavio,luna --power fire --out sheets] */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Canvas } from '@napi-rs/canvas';
import { FONTS } from '../../src/art/fonts.ts';
import { loadMagic } from '../../src/art/load-magic.ts';
import type { Thing } from '../../src/art/thing.ts';
import type { Writing } from '../../src/art/types.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { writingIn, writingOn } from '../../src/engine/staging.ts';
import { actingPages } from './acting-pages.ts';
import { castPage, castPages, lookPages } from './cast-pages.ts';
import { GAME_FOLDER } from './game/folder.ts';
import { handsPage } from './hand-pages.ts';
import { magicPages } from './magic-pages.ts';
import { overviewPage, type SettingView, settingsPage } from './setting-pages.ts';
import { sourcesOf } from './sources.ts';
import { thingPages } from './thing-pages.ts';

const PER_PAGE = 8;
const DOCS_QUALITY = 68;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    faces: { type: 'boolean', default: false },
    acting: { type: 'boolean', default: false },
    spots: { type: 'boolean', default: false },
    scenery: { type: 'string', default: '' },
    variant: { type: 'string' },
    hands: { type: 'boolean', default: false },
    things: { type: 'boolean', default: false },
    dir: { type: 'string' },
    docs: { type: 'boolean', default: false },
    height: { type: 'string' },
    cast: { type: 'string', default: 'octavio,luna' },
    power: { type: 'string', default: 'moonlight' },
    out: { type: 'string', default: 'sheets' },
  },
});
const { story } = loadStory(GAME_FOLDER, { draft: true });
const { backgrounds, evidence, items } = story;
const art = sourcesOf(story);
const magic = await loadMagic(values.power);

function shot(id: string): SettingView {
  const looks = backgrounds[id]?.composed ? [] : values.cast.split(',').filter(Boolean);
  const variants = Object.entries(backgrounds[id]?.writing ?? {}).flatMap(([key, texts]) =>
    values.variant && typeof texts !== 'string' ? [[key, texts[Number(values.variant) - 1]?.text]] : [],
  );
  const writing = { ...writingIn(story, id), ...Object.fromEntries(variants) };
  return { id, looks, writing, scenery: values.scenery.split(',').filter(Boolean), marked: values.spots, art };
}

function write(pages: Record<string, Canvas>): void {
  mkdirSync(values.out, { recursive: true });
  for (const [name, page] of Object.entries(pages)) {
    const file = join(values.out, `${name}.png`);
    writeFileSync(file, page.toBuffer('image/png'));
    console.log(file);
  }
}

if (values.docs) {
  // Close-ups and quoting pages would double the file.
  const shown = Object.entries(backgrounds).filter(([, it]) => !it.composed || it.spots || it.gallery);
  const overview = await FONTS.painted(() =>
    overviewPage(
      shown.map(([id]) => shot(id)),
      magic,
    ),
  );
  writeFileSync('docs/settings.webp', overview.toBuffer('image/webp', DOCS_QUALITY));
  writeFileSync('docs/cast.webp', castPage().toBuffer('image/webp', DOCS_QUALITY));
} else if (values.hands) {
  const { HANDS } = await import(pathToFileURL(resolve(GAME_FOLDER, 'art/hands.ts')).href);
  write({ hands: await FONTS.painted(() => handsPage(HANDS)) });
} else if (values.acting) {
  const props = Object.keys(story.props).map(
    async (id): Promise<[string, Thing | undefined]> => [id, await art.thing(id)],
  );
  write(actingPages(positionals.length > 0 ? positionals : values.cast.split(','), await Promise.all(props)));
} else if (values.faces)
  for (const pages of positionals.length > 0 ? positionals.map(lookPages) : [castPages()]) write(pages);
else if (values.things) {
  const ids = positionals.length > 0 ? positionals : Object.keys({ ...evidence, ...items });
  const writingOf = (id: string): Writing => writingOn(story, id) ?? {};
  write(await FONTS.painted(() => thingPages(ids, Number(values.height ?? 380), magic, art, writingOf)));
} else if (positionals.length > 0) {
  write({ settings: await settingsPage(positionals.map(shot), 1, Number(values.height ?? 600), magic) });
} else {
  write({ ...castPages(), ...magicPages() });
  const shots = Object.keys(backgrounds).map(shot);
  for (let page = 0; page * PER_PAGE < shots.length; page++) {
    const some = shots.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    write({ [`settings-${page + 1}`]: await settingsPage(some, 2, Number(values.height ?? 380), magic) });
  }
}
