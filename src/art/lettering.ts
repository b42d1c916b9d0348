/** Writes words that can be read into a picture. */
import { withoutMarks } from '../engine/languages.ts';
import { at, stroke } from './brush.ts';
import { FONTS } from './fonts.ts';
import { clamp } from './frame.ts';
import { seeded } from './random.ts';
import { layOut, type Word } from './text-layout.ts';
import type { Area, Ctx, Random } from './types.ts';

/** Somebody's handwriting, or a kind of type. */
export interface Hand {
  /** The address of a font file: `new URL('…woff2', import.meta.url).href`. */
  font: string;
  color: string;
  capitals?: boolean;
  /** From one baseline to the next, in ems; 1.15 unless given. */
  leading?: number;
  /** How far each word strays from the line: 0 for type, and 1 for a child. */
  wobble?: number;
  /** An extra lean to the right, as a share of the letters' height. */
  slant?: number;
  /** Thickens every stroke by this many ems. */
  weight?: number;
  /** The share of each stroke that pencil or chalk leaves bare. */
  grain?: number;
  /** Strokes added to certain letters: shapes to fill, on a letter 100 tall whose baseline ends at (0, 0). */
  flourishes?: Record<string, string>;
}

export interface WriteOptions {
  align?: 'left' | 'center' | 'right';
  /** Starts at the top of the box, instead of being centered in its height. */
  top?: boolean;
  /** The largest that the letters may be. Otherwise they are as large as fits. */
  size?: number;
  color?: string;
  /** Radians, about the middle of the box. */
  angle?: number;
  /** From 0 to 1: the words fade unevenly, the last ones first, until only a trace is left. */
  faded?: number;
}

/** Words are drawn at this size and scaled, since browsers round small font sizes. */
const EM = 100;
const TRACE = 0.12;
const GRAIN_TILE = 64;

function inkOf(ctx: Ctx, color: string, grain = 0): string | CanvasPattern {
  const tile = grain > 0 && new OffscreenCanvas(GRAIN_TILE, GRAIN_TILE).getContext('2d');
  if (!tile) return color;
  const random = seeded('grain');
  tile.fillStyle = color;
  tile.fillRect(0, 0, GRAIN_TILE, GRAIN_TILE);
  Object.assign(tile, { globalCompositeOperation: 'destination-out', globalAlpha: 0.6 });
  for (let speck = 0; speck < (grain * GRAIN_TILE ** 2) / 3; speck++)
    tile.fillRect(random() * GRAIN_TILE, random() * GRAIN_TILE, 2, 1.5);
  return ctx.createPattern(tile.canvas, 'repeat') ?? color;
}

function paintWord(ctx: Ctx, { text, width, isStruck }: Word, hand: Hand, color: string, random: Random): void {
  ctx.transform(1, 0, -(hand.slant ?? 0), 1, 0, 0);
  ctx.fillText(text, 0, 0);
  if (hand.weight) ctx.strokeText(text, 0, 0);
  for (const { 0: letter, index } of text.matchAll(/./gu)) {
    const flourish = hand.flourishes?.[letter];
    if (flourish)
      at(ctx, ctx.measureText(text.slice(0, index) + letter).width, 0, {}, () => ctx.fill(new Path2D(flourish)));
  }
  const y = (): number => random.between(-32, -20);
  if (isStruck) stroke(ctx, `M-12 ${y()}Q${(width * EM) / 2} ${y()} ${width * EM + 12} ${y()}`, color, 6);
}

/** Fits `text` into `box`, as large as it will go. `\n` breaks a line, and `~~these words~~` are crossed out. */
export function write(ctx: Ctx, text: string | undefined, hand: Hand, box: Area, options: WriteOptions = {}): void {
  const family = text && FONTS.familyOf(hand.font);
  if (!text || !family) return;
  const { align = 'center', size: maxSize = Infinity, color = hand.color, angle = 0, faded = 0 } = options;
  const { leading = 1.15, wobble = 0, weight = 0 } = hand;
  at(ctx, box.x + box.width / 2, box.y + box.height / 2, { angle }, () => {
    const ink = inkOf(ctx, color, hand.grain);
    Object.assign(ctx, { font: `${EM}px ${family}, serif`, textAlign: 'left', textBaseline: 'alphabetic' });
    Object.assign(ctx, { fillStyle: ink, strokeStyle: ink, lineWidth: weight * EM, lineJoin: 'round' });
    const measure = (words: string): number => ctx.measureText(words).width / EM;
    const { size, lines } = layOut(withoutMarks(hand.capitals ? text.toUpperCase() : text), box, {
      measure,
      leading,
      maxSize,
    });
    const top = options.top ? -box.height / 2 : (-lines.length * leading * size) / 2;
    const random = seeded(text);
    const stray = (most: number): number => wobble * random.between(-most, most);
    for (const [row, { words, width }] of lines.entries()) {
      const left = { left: 0, center: 0.5, right: 1 }[align] * (box.width - width * size) - box.width / 2;
      const baseline = top + ((row + 0.5) * leading + 0.3) * size;
      for (const word of words) {
        const along = (row + word.x / width) / lines.length;
        const alpha = clamp(1 - faded * (1 + along + 0.5 * random()), TRACE, 1);
        const place = { scale: size / EM, angle: stray(0.09) / Math.max(1, word.width), alpha };
        at(ctx, left + word.x * size, baseline + stray(0.05) * size, place, () =>
          paintWord(ctx, word, hand, color, random),
        );
      }
    }
  });
}

/** Leaves a trace of the first words, and writes the second across them. With no second, the first are as `write` has them. */
export function writeOver(
  ctx: Ctx,
  [old, oldHand]: [string | undefined, Hand],
  [text, hand]: [string | undefined, Hand],
  box: Area,
  options: WriteOptions = {},
): void {
  write(ctx, old, oldHand, box, text ? { ...options, faded: 1 } : options);
  write(ctx, text, hand, box, { ...options, faded: 0, angle: (options.angle ?? 0) - 0.08 });
}
