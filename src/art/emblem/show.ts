/** The show: stars leave the wand, are joined into a constellation, fill with color, and come alive. */
import { TURN } from '../brush.ts';
import { clamp } from '../frame.ts';
import { fade } from '../palette.ts';
import { noise } from '../random.ts';
import type { Ctx, Image } from '../types.ts';
import { type Bend, EMBLEM_MOTIONS, type EmblemMotion, type EmblemPose, smooth, WRITING_MOTION } from './motions.ts';
import type { ShowKit } from './show-kit.ts';
import type { ShowLayout } from './show-layout.ts';
import { ALIVE_AT, FILLS_AT, LAP, type ShowMoment } from './timing.ts';
import { SHAPE_REACH } from './types.ts';

/** A canvas the size of the emblem's picture, to bend it on. */
export type ShowCanvases = Ctx;

const STRIP = 3;
const SHED = 26;
const SHED_LIFE = 1.5;
const REST_BETWEEN_LAPS = 4;

const between = (from: number, to: number, share: number): number => from + (to - from) * share;
const slowing = (share: number): number => 1 - (1 - clamp(share, 0, 1)) ** 3;

function stamp(ctx: Ctx, image: Image, x: number, y: number, size: number, alpha: number, angle = 0): void {
  if (alpha <= 0.01 || size < 1) return;
  ctx.save();
  ctx.globalAlpha *= Math.min(1, alpha);
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.drawImage(image, -size / 2, -size / 2, size, size);
  ctx.restore();
}

/** Whole pixels in each strip leave no seams between them. */
function bent(image: Image, bend: Bend, room: number, scratch: ShowCanvases): Image {
  const side = image.width;
  if (scratch.canvas.width !== side) Object.assign(scratch.canvas, { width: side, height: side });
  scratch.clearRect(0, 0, side, side);
  scratch.imageSmoothingEnabled = false;
  for (let from = 0; from < side; from += STRIP) {
    const { shift = 0, stretch = 0 } = bend.at(clamp((2 * from) / side - 1, -1 / room, 1 / room) * room);
    const [start, length] = [(shift * side) / room - (stretch * side) / 2, side * (1 + stretch)];
    if (bend.strips === 'rows') scratch.drawImage(image, 0, from, side, STRIP, start, from, length, STRIP);
    else scratch.drawImage(image, from, 0, STRIP, side, from, start, STRIP, length);
  }
  return scratch.canvas;
}

/** Each star swings out of the wand to its place, and a line runs from one to the next. Its units are the emblem's widths. */
function paintConstellation(ctx: Ctx, kit: ShowKit, tip: { x: number; y: number }, seconds: number): void {
  const count = kit.outlines.flat().length;
  const left = 1 - smooth((seconds - FILLS_AT - 0.15) / 0.5);
  const drawn = count * clamp((seconds - 0.5) / (FILLS_AT - 0.65), 0, 1);
  const lines = new Path2D();
  let number = 0;
  ctx.save();
  ctx.globalCompositeOperation = 'lighter';
  for (const outline of kit.outlines)
    for (const [index, star] of outline.entries()) {
      const next = outline[(index + 1) % outline.length] ?? star;
      const joined = clamp(drawn - number, 0, 1);
      if (joined > 0) {
        lines.moveTo(star.x, star.y);
        lines.lineTo(between(star.x, next.x, joined), between(star.y, next.y, joined));
      }
      const swing = 500 * (noise(number) - 0.5);
      // It flares as the line reaches it.
      const size = 90 + 60 * noise(number + 50) + 130 * Math.max(0, 1 - Math.abs(drawn - number - 0.5) / 2.5);
      for (const lag of [0, 0.025, 0.05, 0.075]) {
        const flown = slowing((seconds - lag - (0.45 * number) / count) / 0.55);
        if (flown === 0 || (lag > 0 && flown > 0.97)) continue;
        const bow = swing * Math.sin(Math.PI * flown);
        const [x, y] = [between(tip.x, star.x, flown) + bow, between(tip.y, star.y, flown) + 0.6 * bow];
        stamp(ctx, kit.images[2], x, y, size * (1 - 8 * lag), left * (1 - 9 * lag));
      }
      number++;
    }
  for (const [lineWidth, color, alpha] of [[26, kit.color, 0.3] as const, [7, kit.core, 0.95] as const]) {
    Object.assign(ctx, { lineWidth, lineCap: 'round', strokeStyle: fade(color, alpha * left) });
    ctx.stroke(lines);
  }
  ctx.restore();
}

/** Clips to what a star has written so far, and says where that star is. */
function clipWriting(ctx: Ctx, { rows, isRightToLeft }: ShowKit, seconds: number): { x: number; y: number } {
  const total = rows.reduce((sum, { width }) => sum + width + 160, 0);
  let written = total * clamp((seconds - 0.25) / (FILLS_AT - 0.25), 0, 1);
  let pen = { x: 0, y: 0 };
  ctx.beginPath();
  for (const [index, row] of rows.entries()) {
    const width = clamp(written, 0, row.width + 160);
    const start = isRightToLeft ? row.x + row.width + 80 - width : row.x - 80;
    const [above, below] = [index === 0 ? 200 : 0, index === rows.length - 1 ? 260 : 0];
    ctx.rect(start, row.y - above, width, row.height + above + below);
    const y = row.y + row.height * (0.52 + 0.2 * Math.sin(42 * seconds));
    if (written >= 0) pen = { x: isRightToLeft ? start : start + width, y };
    written -= row.width + 160;
  }
  ctx.clip();
  return pen;
}

function paintForming(ctx: Ctx, kit: ShowKit, tip: { x: number; y: number }, seconds: number): void {
  const [picture, , star] = kit.images;
  const side = 2 * SHAPE_REACH * kit.room;
  const filled = slowing((seconds - FILLS_AT) / (ALIVE_AT - FILLS_AT));
  ctx.save();
  if (kit.rows.length > 0) {
    const pen = seconds < FILLS_AT ? clipWriting(ctx, kit, seconds) : undefined;
    stamp(ctx, picture, 0, 0, side, 1);
    ctx.restore();
    const flown = slowing(seconds / 0.25);
    if (pen) stamp(ctx, star, between(tip.x, pen.x, flown), between(tip.y, pen.y, flown), 260, 1, 4 * seconds);
  } else {
    // The color spreads from the heart of it.
    ctx.clip(new Path2D(`M${-side * filled} 0a1 1 0 0 0 ${2 * side * filled} 0a1 1 0 0 0 ${-2 * side * filled} 0`));
    stamp(ctx, picture, 0, 0, side, 2 * filled);
    ctx.restore();
    paintConstellation(ctx, kit, tip, seconds);
  }
  ctx.globalCompositeOperation = 'lighter';
  stamp(ctx, picture, 0, 0, side, 0.7 * Math.sin(Math.PI * filled));
}

/** Small copies, each born where the emblem was at the time. Its units are the emblem's widths. */
function paintShed(
  ctx: Ctx,
  kit: ShowKit,
  move: EmblemMotion,
  layout: ShowLayout,
  age: number,
  stanceAt: (age: number) => EmblemPose,
): void {
  const { sheds } = move;
  const { size, room } = layout;
  for (let index = 0; index < SHED; index++) {
    const isBeat = typeof sheds === 'object';
    const period = isBeat ? 2 * sheds.every : SHED_LIFE;
    const offset = isBeat ? (index % 2) * sheds.every : (SHED_LIFE * index) / SHED;
    const turn = Math.floor((age - offset) / period);
    if (turn < 0) continue;
    const share = (age - offset) / period - turn;
    const chance = (salt: number): number => noise(977 * turn + 31 * index + salt) - 0.5;
    let { x = 0, y = 0 } = stanceAt(turn * period + offset);
    if (isBeat) {
      const [heading, reach] = [
        TURN * (index / SHED + chance(1) / 10),
        0.3 + (0.75 + 0.5 * chance(2)) * slowing(share),
      ];
      [x, y] = [x + reach * Math.cos(heading), y + reach * Math.sin(heading) + 0.2 * share ** 2];
    } else if (sheds === 'rain') {
      [x, y] = [between(room.left, room.right, chance(1) + 0.5) + 0.2 * chance(2) * share, -0.8 + 1.9 * share ** 1.4];
    } else {
      x += 0.7 * chance(1) + 0.6 * chance(2) * share;
      y += 0.6 * chance(3) + (sheds === 'rising' ? -0.9 : 0.5 * chance(4)) * share;
    }
    const isStar = index % 3 === 0;
    const width = size * (isStar ? 0.13 : 0.22) * (1 + chance(5)) * (sheds === 'rain' ? 1 : 1 - 0.5 * share);
    const alpha = Math.min(1, 8 * share, 3 * (1 - share));
    stamp(ctx, kit.images[isStar ? 2 : 1], x * size, y * size, width, alpha, chance(6) * (1 + 3 * share));
  }
}

export function paintShow(ctx: Ctx, kit: ShowKit, layout: ShowLayout, moment: ShowMoment, scratch: ShowCanvases): void {
  const { tip, middle, size, room } = layout;
  const { seconds, isBrief = false } = moment;
  const move = kit.rows.length > 0 ? WRITING_MOTION : EMBLEM_MOTIONS[kit.kind];
  const age = isBrief ? seconds : seconds - ALIVE_AT;
  // After a lap it rests, as it does at the lap's end, and then goes again.
  const stanceAt = (time: number): EmblemPose =>
    move.stance(isBrief ? LAP + time : time % (LAP + REST_BETWEEN_LAPS), room);
  const away = (1 - smooth(moment.homeward)) * (isBrief ? slowing(seconds / 0.35) : 1);
  const unit = size / (2 * SHAPE_REACH);
  ctx.save();
  ctx.translate(between(tip.x, middle.x, away), between(tip.y, middle.y, away));
  ctx.scale(between(0.1, 1, away), between(0.1, 1, away));
  ctx.globalAlpha *= Math.min(1, 4 * away);
  if (age < 0) {
    ctx.scale(unit, unit);
    paintForming(ctx, kit, { x: (tip.x - middle.x) / unit, y: (tip.y - middle.y) / unit }, seconds);
  } else {
    if (!isBrief) paintShed(ctx, kit, move, layout, age, stanceAt);
    const { x = 0, y = 0, angle = 0, scale = 1, facing = 1, squash = 0, bend } = stanceAt(age);
    // It eases out of the stillness in which it formed.
    const awake = smooth(age / 0.25);
    ctx.translate(x * size * awake, y * size * awake);
    ctx.scale(facing * scale * (1 + squash * awake), scale * (1 - squash * awake));
    const picture = bend ? bent(kit.images[0], bend, kit.room, scratch) : kit.images[0];
    stamp(ctx, picture, 0, 0, size * kit.room, 1, angle * awake);
  }
  ctx.restore();
}
