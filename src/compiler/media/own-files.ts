/** Checks the picture and sound files that a book brings. */

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, posix } from 'node:path';
import type { Compiled } from '../story/compile.ts';
import { nearMiss, type Problem } from '../story/problem.ts';
import { mp3TwinOf, OGG, type OwnFile, ownFilesOf, pathOf } from './inventory.ts';
import { isWholeJpeg, isWholePng, isWholeWebp } from './picture-formats.ts';
import { mp3Seconds, oggSeconds } from './recording-formats.ts';

export const MAX_BYTES = { picture: 10_000_000, recording: 20_000_000 };
export const MAX_SIDE = 4096;

/** A recording is decoded whole, at about 23 MB a minute. */
export const MAX_MINUTES = 6;

const CUT_OFF = 'is cut off. Export or copy it again.';
const DAMAGED = 'is damaged. Export it again.';

function lengthFault(seconds: number | undefined): string | undefined {
  if (seconds === undefined) return 'is cut off or damaged. Export or copy it again.';
  const minutes = Math.ceil(seconds / 6) / 10;
  return minutes > MAX_MINUTES ? `is ${minutes} minutes long; the most is ${MAX_MINUTES}. Music loops.` : undefined;
}

function pngFault(bytes: Buffer): string | undefined {
  if (isWholePng(bytes)) return pictureFault(bytes);
  return bytes.includes('IEND') ? DAMAGED : CUT_OFF;
}

/** How each format begins, and what may be wrong with the rest. */
const FORMATS: { kind: OwnFile['kind']; start: RegExp; fault: (bytes: Buffer) => string | undefined }[] = [
  { kind: 'picture', start: /^\x89PNG/, fault: pngFault },
  { kind: 'picture', start: /^\xff\xd8\xff/, fault: (bytes) => (isWholeJpeg(bytes) ? pictureFault(bytes) : CUT_OFF) },
  { kind: 'picture', start: /^RIFF....WEBP/s, fault: (bytes) => (isWholeWebp(bytes) ? pictureFault(bytes) : CUT_OFF) },
  { kind: 'recording', start: /^OggS/, fault: (bytes) => lengthFault(oggSeconds(bytes)) },
  { kind: 'recording', start: /^(ID3|\xff[\xe0-\xff])/, fault: (bytes) => lengthFault(mp3Seconds(bytes)) },
];
const EXPECTED = { picture: 'a PNG, WebP or JPEG picture', recording: 'an MP3 or Ogg recording' };

function pictureFault(bytes: Buffer): string | undefined {
  // Only a book that brings pictures pays for loading the decoder.
  const { Image }: typeof import('@napi-rs/canvas') = createRequire(import.meta.url)('@napi-rs/canvas');
  const { width, height } = Object.assign(new Image(), { onerror: () => undefined, src: bytes });
  if (width === 0) return DAMAGED;
  return Math.max(width, height) > MAX_SIDE
    ? `is ${width} × ${height} pixels; the most is ${MAX_SIDE} a side.`
    : undefined;
}

/** macOS opens an accented name in either of Unicode's forms, and may list it in the other. */
export function isListed(name: string, listing: string[]): boolean {
  return listing.some((it) => it.normalize() === name.normalize());
}

function faultOf(path: string, kind: OwnFile['kind']): string | undefined {
  const beside = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
  // Listed, and not merely opened: a host tells capitals apart though this disk may not.
  if (!existsSync(path) || !isListed(basename(path), beside) || !statSync(path).isFile()) {
    const sameStem = beside.find((name) => basename(name, extname(name)) === basename(path, extname(path)));
    return `is missing.${sameStem ? ` Did you mean "${sameStem}"?` : nearMiss(basename(path), beside)}`;
  }
  const { size } = statSync(path);
  if (size > MAX_BYTES[kind]) return `is ${(size / 1e6).toFixed(1)} MB; the most is ${MAX_BYTES[kind] / 1e6} MB.`;
  const bytes = readFileSync(path);
  const format = FORMATS.find((it) => it.kind === kind && it.start.test(bytes.toString('latin1', 0, 16)));
  return format ? format.fault(bytes) : `is not ${EXPECTED[kind]}, whatever its name says.`;
}

function mp3Beside(folder: string, own: OwnFile): OwnFile[] {
  const name = mp3TwinOf(folder, own);
  return name ? [{ ...own, name }] : [];
}

/** What does not stop a build. */
export function ownFileWarnings({ story, files }: Compiled, folder: string): Problem[] {
  return ownFilesOf(story)
    .filter((own) => OGG.test(own.name) && !mp3TwinOf(folder, own))
    .map(({ table, id, field, book, name }) => ({
      file: files[`${table}/${id}`] ?? '',
      scene: id,
      field,
      message: `Warning: older Safari cannot play "${posix.join(book, name)}". Put "${basename(name).replace(OGG, '.mp3')}" beside it.`,
    }));
}

export function ownFileFaults({ story, files }: Compiled, folder: string): Problem[] {
  const faults = ownFilesOf(story)
    .flatMap((own) => [own, ...mp3Beside(folder, own)])
    .flatMap((own) => {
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
