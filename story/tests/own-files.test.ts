import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { frameFor } from '../../src/art/frame.ts';
import { magicFor } from '../../src/art/magic.ts';
import { coverOf } from '../../src/art/own/pictures.ts';
import { recordingsOf } from '../../src/compiler/media/inventory.ts';
import { isListed, ownFileWarnings } from '../../src/compiler/media/own-files.ts';
import { mp3Seconds, oggSeconds } from '../../src/compiler/media/recording-formats.ts';
import { proveStory } from '../../src/compiler/proof/prove.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { withUsedMedia } from '../../src/compiler/story/uses.ts';
import { sourcesOf } from '../../tools/art/sources.ts';
import { stillOf } from '../../tools/art/still.ts';
import { COLORS, picture, writeExampleBook } from './testing/example-book.ts';

const ROOF = 'night-post/My Roof.png';
const magic = magicFor('moss');

function example() {
  const folder = mkdtempSync(join(tmpdir(), 'example-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = writeExampleBook(folder);
  const read = (path) => readFileSync(join(folder, path));
  const edit = (path, old, text) => write(path, read(path).toString().replace(old, text));
  const rename = (from, to) => renameSync(join(folder, from), join(folder, to));
  const faults = () => loadStory(folder).problems.map(({ field, message }) => `${field}: ${message}`);
  return { folder, write, read, edit, rename, faults };
}

test('the manual’s book is sound, and needs only the recordings that it uses', () => {
  const { folder, faults } = example();
  const compiled = loadStory(folder);
  expect([faults(), proveStory(compiled).problems]).toEqual([[], []]);
  const names = Object.keys(recordingsOf(withUsedMedia(compiled), folder));
  expect(names.filter((name) => name.startsWith('music/')).sort()).toEqual([
    'music/nightPost.mp3',
    'music/starwood.mp3',
    'music/starwood.ogg',
  ]);
  expect([names.includes('sounds/page.ogg'), names.includes('sounds/closeLuna.ogg')]).toEqual([true, false]);
});

test('a contact sheet shows a book’s own setting and person', async () => {
  const { folder } = example();
  const { story } = loadStory(folder);
  const looks = [story.characters.postmistress.figure];
  const still = await stillOf('postRoof', { width: 320, height: 180 }, looks, magic, [], sourcesOf(story, folder));
  const { data } = still.getContext('2d').getImageData(0, 0, 320, 180);
  const has = (color) =>
    data.some((_, at) => at % 4 === 0 && color.every((part, i) => Math.abs(data[at + i] - part) < 12));
  expect([COLORS.roof, COLORS.chimney, COLORS.neutral, COLORS.wry].map(has)).toEqual([true, true, true, false]);
});

test.each([
  [[0, 0.5], -400],
  [[0.3, 0.5], -600],
  [[1, 0.5], -1600],
])('an upright screen keeps the focus %j, and shows no edge', (focus, x) => {
  const frame = frameFor({ width: 400, height: 500 }, magic, '');
  expect(coverOf({ width: 200, height: 100 }, frame, focus)).toEqual({ x, y: 0, width: 2000, height: 1000 });
});

test.each([
  ['has another capital', (it) => it.rename(ROOF, 'night-post/my roof.png'), 'is missing. Did you mean "my roof.png"?'],
  [
    'is in another format',
    (it) => it.rename(ROOF, 'night-post/My Roof.jpg'),
    'is missing. Did you mean "My Roof.jpg"?',
  ],
  ['is empty', (it) => it.write(ROOF, ''), 'is not a PNG, WebP or JPEG picture, whatever its name says.'],
  ['is cut off', (it) => it.write(ROOF, it.read(ROOF).subarray(0, 400)), 'is cut off. Export or copy it again.'],
  [
    'is too wide',
    (it) => it.write(ROOF, picture('png', 4097, 9, COLORS.roof)),
    'is 4097 × 9 pixels; the most is 4096 a side.',
  ],
  ['is too heavy', (it) => it.write(ROOF, Buffer.alloc(10_500_000)), 'is 10.5 MB; the most is 10 MB.'],
])('a picture that %s is named', (_, spoil, message) => {
  const book = example();
  spoil(book);
  expect(book.faults()).toEqual([`image: "${ROOF}" ${message}`]);
});

test.each([
  ['backgrounds', 'My Roof.png', '../roof.png', 'image: The file must be in the book’s own folder.'],
  ['backgrounds', 'My Roof.png', 'roof.gif', 'image: A picture is a PNG, WebP or JPEG file.'],
  ['backgrounds', '"positions": { "chimney"', '"positions": { "flue"', 'positions: Say where "chimney" is'],
  ['backgrounds', '[0.4, 0.5]', '[40, 0.5]', 'focus[0]: A position is a share of the image, from 0 to 1.'],
  ['characters', '"neutral"', '"sad"', 'images: Give a "neutral" picture'],
])('in %s, %s written as %s is refused', (name, old, text, fault) => {
  const book = example();
  book.edit(`night-post/${name}.json`, old, text);
  expect(book.faults()[0]).toContain(fault);
});

test('a file is found as Windows and macOS spell it, and read by what it holds', () => {
  const book = example();
  book.edit('night-post/characters.json', 'people/post.webp', 'people\\\\post.webp');
  book.edit('night-post/evidence.json', 'envelope.jpg', 'enveloppé.JPG');
  book.write('night-post/enveloppe\u0301.JPG', picture('png', 40, 30, COLORS.envelope));
  expect(book.faults()).toEqual([]);
  book.write('night-post/Night Post.mp3', 'RIFF....WAVE');
  expect(book.faults()).toEqual([expect.stringContaining('is not an MP3 or Ogg recording')]);
});

test('a photograph is judged by its own picture, whatever a camera has put before or after it', () => {
  const book = example();
  const jpeg = book.read('night-post/envelope.jpg');
  const thumbnail = Buffer.from('ffe10008ffd8ffdaffd9', 'hex');
  const photo = Buffer.concat([jpeg.subarray(0, 2), thumbnail, jpeg.subarray(2)]);
  book.write('night-post/envelope.jpg', Buffer.concat([photo, Buffer.from('6d646174ffda00', 'hex')]));
  expect(book.faults()).toEqual([]);
  for (const length of [40, photo.length - 20]) {
    book.write('night-post/envelope.jpg', photo.subarray(0, length));
    expect(book.faults()).toEqual([expect.stringContaining('is cut off')]);
  }
});

test('a PNG with a spoiled byte is damaged', () => {
  const book = example();
  const bytes = book.read(ROOF);
  bytes[bytes.length >> 1] ^= 0x55;
  book.write(ROOF, bytes);
  expect(book.faults()).toEqual([expect.stringContaining('is damaged')]);
});

test('a name is the same in both of Unicode’s forms, but not in other capitals', () => {
  expect([isListed('caf\u00e9.png', ['cafe\u0301.png']), isListed('Roof.png', ['roof.png'])]).toEqual([true, false]);
});

describe('a recording', () => {
  const [mp3, ogg] = ['mp3', 'ogg'].map((format) => readFileSync(`assets/sounds/bell.${format}`));
  const withTrack = (format, bytes) => {
    const book = example();
    book.edit('night-post/tracks.json', 'Night Post.mp3', `tune.${format}`);
    book.write(`night-post/tune.${format}`, bytes);
    return book;
  };

  test('is as long in either format', () => {
    expect(oggSeconds(ogg)).toBeGreaterThan(0.5);
    expect(mp3Seconds(mp3)).toBeCloseTo(oggSeconds(ogg), 0);
  });

  test.each([
    ['ogg', ogg.subarray(0, ogg.length >> 1)],
    ['ogg', ogg.subarray(0, ogg.lastIndexOf('OggS'))],
    ['ogg', Buffer.from(ogg).fill(0, ogg.length - 200, ogg.length - 100)],
    ['mp3', mp3.subarray(0, mp3.length >> 1)],
    ['mp3', Buffer.from('ID3 and nothing more')],
  ])('in %s that is not whole is named (%#)', (format, bytes) => {
    expect(withTrack(format, bytes).faults()).toEqual([
      expect.stringContaining(`tune.${format}" is cut off or damaged`),
    ]);
  });

  test('that is small but too long to decode is refused', () => {
    const long = Buffer.concat(Array(Math.ceil(600 / mp3Seconds(mp3))).fill(mp3));
    expect(withTrack('mp3', long).faults()).toEqual([
      expect.stringMatching(/is 10(\.\d)? minutes long; the most is 6/),
    ]);
  });

  test('in Ogg is warned of until an MP3 lies beside it, which is then built too', () => {
    const { folder, write, faults } = withTrack('ogg', ogg);
    const warnings = () => ownFileWarnings(loadStory(folder), folder).map(({ message }) => message);
    expect([faults(), warnings()]).toEqual([[], [expect.stringContaining('Put "tune.mp3" beside it')]]);
    write('night-post/tune.mp3', mp3);
    expect(warnings()).toEqual([]);
    expect(recordingsOf(loadStory(folder).story, folder)['music/nightPost.mp3'].path).toMatch(/tune\.mp3$/);
  });
});
