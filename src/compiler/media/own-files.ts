/** Checks the picture and sound files that a book brings. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, posix } from 'node:path';
import type { Compiled } from '../story/compile.ts';
import { nearMiss, type Problem } from '../story/problem.ts';
import { type OwnFile, ownFilesOf, pathOf } from './inventory.ts';

export const MAX_BYTES = { picture: 10_000_000, recording: 20_000_000 };
export const MAX_SIDE = 4096;

/** It has an end after its own scan. A camera puts a thumbnail before that, and a phone may put a film after it. */
function isWholeJpeg(bytes: Buffer): boolean {
  const [MARKER, SCAN] = [0xff, 0xda];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARKER && bytes[at + 1] !== SCAN)
    at += bytes[at + 1] === MARKER ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes('ffd9', at, 'hex');
}

/** How each format begins, and for a picture what it holds only if it is whole. */
const FORMATS: { kind: OwnFile['kind']; start: RegExp; isWhole?: (bytes: Buffer) => boolean }[] = [
  { kind: 'picture', start: /^\x89PNG/, isWhole: (bytes) => bytes.includes('IEND') },
  { kind: 'picture', start: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  { kind: 'picture', start: /^RIFF....WEBP/s, isWhole: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length },
  { kind: 'recording', start: /^(OggS|ID3|\xff[\xe0-\xff])/ },
];
const EXPECTED = { picture: 'a PNG, WebP or JPEG picture', recording: 'an MP3 or Ogg recording' };

function pictureFault(bytes: Buffer): string | undefined {
  // Only a book that brings pictures pays for loading the decoder.
  const { Image }: typeof import('@napi-rs/canvas') = createRequire(import.meta.url)('@napi-rs/canvas');
  const { width, height } = Object.assign(new Image(), { onerror: () => undefined, src: bytes });
  if (width === 0) return 'is damaged. Export it again.';
  return Math.max(width, height) > MAX_SIDE
    ? `is ${width} × ${height} pixels; the most is ${MAX_SIDE} a side.`
    : undefined;
}

function faultOf(path: string, kind: OwnFile['kind']): string | undefined {
  const beside = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
  // Listed, and not merely opened: a host tells capitals apart though this disk may not.
  if (!beside.includes(basename(path)) || !statSync(path).isFile()) {
    const sameStem = beside.find((name) => basename(name, extname(name)) === basename(path, extname(path)));
    return `is missing.${sameStem ? ` Did you mean "${sameStem}"?` : nearMiss(basename(path), beside)}`;
  }
  const { size } = statSync(path);
  if (size > MAX_BYTES[kind]) return `is ${(size / 1e6).toFixed(1)} MB; the most is ${MAX_BYTES[kind] / 1e6} MB.`;
  const bytes = readFileSync(path);
  const format = FORMATS.find((it) => it.kind === kind && it.start.test(bytes.toString('latin1', 0, 16)));
  if (!format) return `is not ${EXPECTED[kind]}, whatever its name says.`;
  if (format.isWhole?.(bytes) === false) return 'is cut off. Export or copy it again.';
  return kind === 'picture' ? pictureFault(bytes) : undefined;
}

export function ownFileFaults({ story, files }: Compiled, folder: string): Problem[] {
  const faults = ownFilesOf(story).flatMap((own) => {
    const fault = faultOf(pathOf(folder, own), own.kind);
    const message = `"${posix.join(own.book, own.name)}" ${fault}`;
    return fault ? [{ file: files[`${own.table}/${own.id}`] ?? '', scene: own.id, field: own.field, message }] : [];
  });
  const unplaced = Object.entries(story.backgrounds).flatMap(([id, { image, spots = {}, positions = {} }]) =>
    Object.keys(image ? spots : {})
      .filter((spot) => !Object.hasOwn(positions, spot))
      .map((spot) => ({
        file: files[`backgrounds/${id}`] ?? '',
        scene: id,
        field: 'positions',
        message: `Say where "${spot}" is in the image, such as "positions": { "${spot}": [0.3, 0.6] }.`,
      })),
  );
  return [...faults, ...unplaced];
}
