import {
  across,
  arch,
  at,
  fill,
  linear,
  oval,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  TURN,
  wash,
  within,
} from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Random } from '#art/types.ts';
import { archway } from '../../../art/props/masonry.ts';

type Line = readonly [x: number, y: number, toX: number, toY: number];

/** A grained, pegged timber between two points. */
export function timber(
  ctx: Ctx,
  random: Random,
  [x, y, toX, toY]: Line,
  width: number,
  wood: string,
  lit: string,
): void {
  const length = Math.hypot(toX - x, toY - y);
  at(ctx, x, y, { angle: Math.atan2(toY - y, toX - x) }, () => {
    const half = width / 2;
    const shape = `M0 ${-half}q${length / 2} ${random.between(-4, 4)} ${length} 0v${width}q${-length / 2} ${random.between(-4, 4)} ${-length} 0z`;
    rimmed(ctx, shape, linear(ctx, 0, -half, 0, half, mix(wood, INK, 0.35), wood), mix(wood, lit, 0.55), 0, 2.5);
    repeat(Math.ceil(length / 26), () => {
      const grain = `M${random.between(0, length - 70)} ${random.between(-0.7, 0.7) * half}q30 ${random.between(-4, 4)} 68 0`;
      stroke(ctx, grain, random() < 0.7 ? fade(INK, 0.25) : fade(lit, 0.14), 1.2);
    });
    for (const peg of [18, length - 18]) fill(ctx, oval(peg, 0, width / 9), fade(INK, 0.5));
  });
}

/** A band of panels across the whole wall. */
export function paneling(ctx: Ctx, frame: Frame, top: number, bottom: number, wood: string, lit: string): void {
  wash(ctx, frame, top, bottom, wood, mix(wood, INK, 0.3));
  across(frame, 104, (x) => {
    const panel = mix(wood, INK, frame.random.between(0.22, 0.36));
    rimmed(ctx, slab(x - 41, top + 26, 82, bottom - top - 48, 9), panel, mix(wood, lit, 0.2), 0, 2.5);
    stroke(ctx, slab(x - 30, top + 38, 60, bottom - top - 72, 6), fade(lit, 0.07), 2);
  });
  wash(ctx, frame, top, top + 12, mix(wood, lit, 0.4), wood, mix(wood, INK, 0.5));
}

/** Striped paper with a small star, down to `bottom`. */
export function wallpaper(ctx: Ctx, frame: Frame, bottom: number, ...colors: string[]): void {
  wash(ctx, frame, 0, bottom, ...colors);
  across(frame, 64, (x, index) => {
    fill(ctx, slab(x + 20, 0, 24, bottom, 0), fade(INK, 0.09));
    for (let y = index % 2 ? 30 : 66; y < bottom; y += 72) fill(ctx, sparkle(x, y, 8), fade(CREAM, 0.09));
  });
}

/** A gilt frame centered on (x, y). `picture` paints around its middle. */
export function framedPicture(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  height: number,
  picture: () => void,
): void {
  at(ctx, x, y, {}, () => {
    const opening = slab(-width / 2, -height / 2, width, height, 3);
    const molding = 4 + height / 14;
    at(ctx, 2, 4, {}, () => stroke(ctx, opening, fade(INK, 0.4), molding * 1.3));
    within(ctx, opening, picture);
    stroke(ctx, opening, linear(ctx, -width / 2, -height, width / 2, height, GOLD, '#b87838', '#6c3c30'), molding);
    stroke(ctx, opening, fade(INK, 0.3), molding / 5);
    for (const side of [-1, 1])
      for (const end of [-1, 1]) fill(ctx, sparkle((side * width) / 2, (end * height) / 2, molding), GOLD);
  });
}

/** A plank door in a pointed frame, 150 by 380 at scale 1. */
export function plankDoor(ctx: Ctx, x: number, bottom: number, scale: number, wood: string, surround: string): void {
  at(ctx, x, bottom, { scale }, () => {
    archway(ctx, 0, 0, 150, 380, surround, mix(wood, INK, 0.35), wood, mix(wood, INK, 0.45));
    within(ctx, arch(0, 0, 150, 380), () =>
      stroke(ctx, 'M-45 0v-380M-15 0v-380M15 0v-380M45 0v-380', fade(INK, 0.35), 2.5),
    );
    for (const y of [-260, -70]) fill(ctx, `M-75 ${y - 6}h80l14-7 16 13-16 13-14-7h-80z`, '#1c1030');
    stroke(ctx, oval(50, -160, 11), '#d8a058', 4);
  });
}

/** The near-black posts and braces that frame a timbered room. */
export function nearTimbers(ctx: Ctx, { left, right }: Frame, rim: string): void {
  for (const x of [left, right])
    at(ctx, x, 0, { flip: x > 0 }, () =>
      rimmed(ctx, 'M-9-9H380Q50 4 22 170l8 8-16 22V860q4 90 110 150H-9z', INK, rim, 2, 2),
    );
}

/** A cobweb spun across the quarter below and to the right of the origin. */
export function cobweb(ctx: Ctx, reach: number, quarters = 1): void {
  const spokes = quarters * 4;
  const point = (spoke: number, share: number): string =>
    `${Math.cos((spoke * TURN) / 16) * reach * share} ${Math.sin((spoke * TURN) / 16) * reach * share}`;
  let web = '';
  repeat(spokes + 1, (spoke) => {
    web += `M0 0L${point(spoke, 1)}`;
    if (spoke === spokes) return;
    for (const share of [0.25, 0.46, 0.67, 0.88])
      web += `M${point(spoke, share)}Q${point(spoke + 0.5, share * 0.84)} ${point(spoke + 1, share)}`;
  });
  stroke(ctx, web, fade(SILVER, 0.8), reach / 70);
}
