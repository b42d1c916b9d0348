import { additive, arch, at, fill, glow, haze, linear, oval, radial, repeat, stroke, within } from '#art/brush.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { along, type Curve, tendril } from './roots.ts';
import { paintWriting } from './scribble.ts';

/** The light from the other side. */
export const COLD = '#a9dcff';
/** How far above the sill the keyhole is. */
export const KEYHOLE_HEIGHT = 330;

const OPENING = arch(0, 0, 380, 660);
const KEYHOLE = 'M-7 6A16 16 0 1 1 7 6L15 50H-15z';

function paintSurround(ctx: Ctx, random: Random, stone: string): void {
  for (const [width, height, shade] of [
    [540, 765, 0.25],
    [440, 700, 0.55],
  ] as const) {
    const outline = arch(0, 0, width, height);
    fill(ctx, outline, linear(ctx, 0, 0, 0, -height, mix(stone, INK, shade - 0.25), mix(stone, INK, shade + 0.15)));
    within(ctx, outline, () =>
      repeat(27, (_, share) => {
        const angle = (share - 0.5) * 5 + random.between(-0.03, 0.03);
        at(ctx, 0, -KEYHOLE_HEIGHT, { angle }, () => {
          fill(ctx, 'M0 0V-520h96z', fade(INK, random() * 0.3));
          stroke(ctx, 'M0 0V-520', fade(INK, 0.7), 3);
        });
      }),
    );
    stroke(ctx, outline, fade(COLD, 0.2), 2);
  }
}

/** An iron hinge that ends in a long hand. */
function paintHinge(ctx: Ctx): void {
  const bones = ['M200-13Q160-4 128-12Q108-18 104 0Q108 18 128 12Q160 4 200 13z'];
  repeat(4, (_, share) => {
    const spread = share * 2 - 1;
    bones.push(tendril([116, spread * 8, 90, spread * 30, 66, spread * 38, 30 + spread ** 2 * 20, spread * 26], 9));
  });
  bones.push(tendril([128, -6, 120, -30, 108, -44, 88, -48], 10));
  at(ctx, -1.5, 1.5, {}, () => {
    for (const bone of bones) fill(ctx, bone, fade(COLD, 0.5));
  });
  for (const bone of bones) fill(ctx, bone, '#181a36');
  for (const x of [124, 152, 178]) fill(ctx, oval(x, 0, 2.5), fade(COLD, 0.45));
}

function paintLeaf(ctx: Ctx, random: Random): void {
  fill(ctx, 'M0 0V-660H190V0z', radial(ctx, 0, -KEYHOLE_HEIGHT, 300, '#12152e', '#06040f', '#030208'));
  paintWriting(ctx, random, { x: 14, y: -640, width: 190, height: 630 }, 21, fade(COLD, 0.1));
  // What looks like grain is the edges of the pages that it is made of.
  repeat(16, (index) =>
    stroke(ctx, `M${6 + index ** 1.8} 0q${random.between(-9, 9)}-330 0-660`, fade(COLD, 0.2 / (1 + index / 3)), 1),
  );
  for (const y of [-490, -150]) at(ctx, 0, y, { angle: (y + 300) / 1800 }, () => paintHinge(ctx));
  at(ctx, 0, -KEYHOLE_HEIGHT, {}, () => {
    const lid = 'M0-76Q90-72 160 4Q90 84 0 88';
    fill(ctx, lid, radial(ctx, 0, 0, 160, '#2b3560', '#070612'));
    stroke(ctx, lid, fade(COLD, 0.3), 2.5);
    const iris: Curve = [0, -62, 88, -62, 88, 74, 0, 74];
    fill(ctx, 'M0-62C88-62 88 74 0 74', '#05040e');
    repeat(22, (_, share) => {
      const { x, y } = along(iris, share);
      stroke(ctx, `M${x} ${y}L${x * 0.7} ${y * 0.7 + 2}`, fade(COLD, random.between(0.15, 0.5)), 1.5);
    });
  });
}

function paintStitches(ctx: Ctx, random: Random): void {
  repeat(13, (index) =>
    stroke(ctx, `M-15 ${index * 48 - 630}l30 44m0-44l-30 44`, fade('#dfe6ff', 0.85), random.between(0.9, 1.8)),
  );
}

interface DoorState {
  /** 0 is shut; at 1 the leaves have swung out of sight. */
  open?: number;
  stone?: string;
  /** Shut for good, so that no light shows. */
  isSealed?: boolean;
}

/** The Hollow Door, its sill at (0, 0): 380 by 660, in a stone surround of 540 by 765. */
export function paintHollowDoor(
  ctx: Ctx,
  random: Random,
  { open = 0, stone = '#3a3c6e', isSealed }: DoorState = {},
): void {
  paintSurround(ctx, random, stone);
  within(ctx, OPENING, () => {
    fill(ctx, OPENING, isSealed ? INK : radial(ctx, 0, -260, 460, '#ffffff', '#e2f2ff', '#7f9be0'));
    for (const flip of [false, true])
      at(ctx, (flip ? -1 : 1) * (open * 190 + 1), -5, { flip, scale: 1 - open, scaleY: 1 }, () =>
        paintLeaf(ctx, random),
      );
  });
  stroke(ctx, OPENING.slice(0, -1), INK, 6);
  if (isSealed) {
    paintStitches(ctx, random);
    return;
  }
  additive(ctx, () => {
    haze(ctx, 0, -300, 22 + open * 420, 420, COLD, 0.5);
    haze(ctx, 0, -2, 250, 20, COLD, 0.6);
  });
  if (open > 0) return;
  fill(ctx, 'M0-655l3 90-2 40 3 130-2 150 3 120-2 120h-6l1-150-2-60 2-200-1-110z', '#eaf6ff');
  paintStitches(ctx, random);
  at(ctx, 0, -KEYHOLE_HEIGHT - 10, {}, () => {
    fill(ctx, oval(0, 16, 36, 52), '#05040e');
    glow(ctx, 0, 10, 120, COLD, 0.55);
    fill(ctx, KEYHOLE, '#ffffff');
  });
}

/** The light that the Door throws across the floor, from a sill `width` wide at (0, top). */
export function paintSpill(ctx: Ctx, top: number, width: number, alpha: number): void {
  additive(ctx, () =>
    repeat(3, (index) => {
      const spread = width * (1.1 + index * 0.35);
      const light = linear(ctx, 0, top, 0, 940, fade(COLD, alpha / 3), fade(COLD, alpha / 9), fade(COLD, 0));
      fill(ctx, `M${-width / 2} ${top}h${width}L${spread} 940H${-spread}z`, light);
    }),
  );
}
