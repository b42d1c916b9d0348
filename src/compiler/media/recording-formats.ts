/** Reads how long an MP3 or Ogg file plays, without decoding it. Each gives undefined for a file that is not whole. */

const OGG_HEADER = 27;
const OGG_CRC = Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce<number>((crc) => (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0), byte << 24),
);

function hasItsChecksum(page: Buffer): boolean {
  const isChecksum = (at: number): boolean => at >= 22 && at < 26;
  const crc = page.reduce(
    (sum, byte, at) => (sum << 8) ^ (OGG_CRC[(sum >>> 24) ^ (isChecksum(at) ? 0 : byte)] ?? 0),
    0,
  );
  return crc === page.readInt32LE(22);
}

function oggSampleRate(packet: Buffer): number | undefined {
  if (packet.toString('latin1', 0, 8) === 'OpusHead') return 48_000;
  return packet.toString('latin1', 1, 7) === 'vorbis' && packet.length >= 16 ? packet.readUInt32LE(12) : undefined;
}

export function oggSeconds(bytes: Buffer): number | undefined {
  let [at, seconds, isEnded] = [0, 0, false];
  let rate: number | undefined;
  while (at + OGG_HEADER <= bytes.length && bytes.toString('latin1', at, at + 4) === 'OggS') {
    const body = at + OGG_HEADER + bytes.readUInt8(at + 26);
    const end = bytes.subarray(at + OGG_HEADER, body).reduce((sum, size) => sum + size, body);
    if (end > bytes.length || !hasItsChecksum(bytes.subarray(at, end))) return undefined;
    rate ??= oggSampleRate(bytes.subarray(body, end));
    // One file may hold several streams in a row, and the last page of each counts its samples.
    isEnded = (bytes.readUInt8(at + 5) & 4) !== 0;
    if (isEnded && rate) seconds += Number(bytes.readBigInt64LE(at + 6)) / rate;
    at = end;
  }
  return isEnded && seconds > 0 ? seconds : undefined;
}

const KILOBITS = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  mpeg2: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};

function mp3FrameAt(bytes: Buffer, at: number): { size: number; seconds: number } | undefined {
  const header = at + 4 <= bytes.length ? bytes.readUInt32BE(at) : 0;
  const [version, layer] = [(header >>> 19) & 3, (header >>> 17) & 3];
  const kilobits = KILOBITS[version === 3 ? 'mpeg1' : 'mpeg2'][(header >>> 12) & 15];
  const rate = ([44_100, 48_000, 32_000][(header >>> 10) & 3] ?? 0) * ([0.25, 0, 0.5, 1][version] ?? 0);
  if (header >>> 21 !== 0x7ff || layer !== 1 || !kilobits || !rate) return undefined;
  const samples = version === 3 ? 1152 : 576;
  return { size: Math.floor((samples * 125 * kilobits) / rate) + ((header >>> 9) & 1), seconds: samples / rate };
}

function id3Length(bytes: Buffer): number {
  const isTagged = bytes.toString('latin1', 0, 3) === 'ID3';
  return isTagged ? 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
}

/** Most encoders put the number of frames in the first one. */
function statedFrames(first: Buffer): number {
  const at = first.toString('latin1').search(/Xing|Info/);
  return at >= 0 && at + 12 <= first.length && first.readUInt32BE(at + 4) & 1 ? first.readUInt32BE(at + 8) : 0;
}

export function mp3Seconds(bytes: Buffer): number | undefined {
  let [at, frames, stated, seconds, isInStep] = [id3Length(bytes), 0, 0, 0, false];
  while (at < bytes.length) {
    const frame = mp3FrameAt(bytes, at);
    // Tags may lie between frames, and may hold what looks like one. A real one is followed by another.
    if (frame && (isInStep || mp3FrameAt(bytes, at + frame.size))) {
      if (at + frame.size > bytes.length) return undefined;
      if (frames++ === 0) stated = statedFrames(bytes.subarray(at, at + frame.size));
      seconds += frame.seconds;
      [at, isInStep] = [at + frame.size, true];
    } else [at, isInStep] = [at + 1, false];
  }
  return frames > 0 && frames >= stated ? seconds : undefined;
}
