/** Miss Quarrie, of Star Arithmetic, who is all triangles. */
import { at, fill, slab, sparkle, stroke } from '#art/brush.ts';
import { eachEye } from '#art/figures/eyes.ts';
import { HEART } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, trimmed } from '#art/figures/pen.ts';
import { GOLD } from '#art/palette.ts';

const HAIR = '#1c1830';
const SHEEN = '#70a8c8';
const RED = '#e04848';
const BRASS = '#d8a048';

export default {
  build: { legs: 1.22, torso: 1.14, girth: 0.9, head: 0.86 },
  skin: '#dcb488',
  outfit: {
    cloth: '#1c6074',
    trim: RED,
    under: '#12344c',
    length: 0.94,
    flare: 1.25,
    cuff: 13,
    legs: '#12243c',
    boots: '#241c34',
  },
  features: {
    outline: HEART,
    iris: '#8c7434',
    brow: '#1c1428',
    eyes: 0.92,
    lids: 0.76,
    lashes: true,
    lips: '#a82c3c',
    candor: 0.82,
  },
  wand: BRASS,
  habit: 'hip',
  hair: { color: HAIR },
  apron: (pen) => {
    const { ctx } = pen;
    stroke(ctx, 'M-34 88L-12 60L-6 96z', `${GOLD}aa`, 0.8);
    fill(ctx, sparkle(-34, 88, 4) + sparkle(-12, 60, 5) + sparkle(-6, 96, 3.5), GOLD);
    at(ctx, 24, 4, { angle: -0.3 }, () => {
      for (const [half, top, length] of [
        [3, 0, 14],
        [4.5, 12, 15],
        [6.5, 25, 18],
      ] as const)
        piece(pen, slab(-half, top, half * 2, length, 1), BRASS, 3);
      stroke(ctx, 'M-6 38H6', '#5c3424', 3);
    });
  },
  collar: (pen) => {
    trimmed(pen, 'M-11-2L-60-4L-34 28L5 48L34 26L56-4L12-2z', '#2a8090', '#12344c', 'M-50 0L5 36L47 0');
    piece(pen, 'M-12-14L3-4L14-14L13 2L4 18L-12 2z', RED, 2);
    piece(pen, 'M5 24L11 34H-1z', GOLD, 1);
  },
  mane: (pen) => piece(pen, 'M-48-34L-72 44H68L48-34z', '#14102a'),
  head: (pen) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-70 44L-54-28C-44-74 42-74 52-28L66 44L47 46L43-20H-33L-35 48z',
      HAIR,
      SHEEN,
      'M-44-20L-56 40M-16-22L-12-48M16-22L12-48M50-10L57 38',
      46,
    );
    eachEye(ctx, 1, () => {
      fill(ctx, slab(-16, -12, 32, 25, 2), '#ffffff16');
      stroke(ctx, slab(-16, -12, 32, 25, 2), '#7c2434', 1.8);
    });
    stroke(ctx, 'M2 5H15M-30 3L-36 2', '#7c2434', 1.8);
  },
} satisfies Look;
