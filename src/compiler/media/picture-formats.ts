/** Whether a picture file is all there. A decoder reads the size of a damaged one, and says nothing. */
import { crc32 } from 'node:zlib';

/** Each chunk has its checksum, up to the last. */
export function isWholePng(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false;
    if (bytes.toString('latin1', at + 4, at + 8) === 'IEND') return true;
    at = end + 4;
  }
  return false;
}

export function isWholeWebp(bytes: Buffer): boolean {
  return bytes.readUInt32LE(4) + 8 <= bytes.length;
}

/** It has an end after its own scan. A camera puts a thumbnail before that, and a phone may put a film after it. */
export function isWholeJpeg(bytes: Buffer): boolean {
  const [MARKER, SCAN] = [0xff, 0xda];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARKER && bytes[at + 1] !== SCAN)
    at += bytes[at + 1] === MARKER ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes('ffd9', at, 'hex');
}
