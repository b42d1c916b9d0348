import { fill, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { ROUND } from '#art/figures/face.ts';
import type { Look, Outfit } from '#art/figures/look.ts';
import { hair, piece, tuft } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';

const SKIN = '#f4c8a4';
const RIBBON = '#e8b040';
const CAP = '#8ea4e0';
const RED = '#d8384c';
const NIGHTGOWN: Outfit = {
  cloth: '#f2ead8',
  trim: '#b4c2f0',
  length: 0.82,
  hem: 'stars',
  flare: 1.3,
  cuff: 13,
  legs: SKIN,
  slippers: [RED],
};

export default {
  build: { legs: 0.74, torso: 0.8, girth: 0.84, head: 0.95 },
  skin: SKIN,
  outfit: NIGHTGOWN,
  outfits: { slippers: { outfit: { ...NIGHTGOWN, slippers: [RED, RED] } } },
  features: {
    outline: ROUND,
    iris: '#6c9a48',
    brow: '#8a3c20',
    eyes: 1.14,
    lids: 1,
    candor: 0.92,
    marks: ({ ctx }) =>
      repeat(10, (index) =>
        fill(ctx, oval(-28 + (index % 5) * 4.5 + (index > 4 ? 54 : 0), 26 + (index % 2) * 3.5, 1.1), '#b8623c'),
      ),
  },
  habit: 'hang',
  hair: { color: '#c8602c', isCovered: true },
  chest: ({ ctx }) => repeat(3, (index) => fill(ctx, oval(5, 36 + index * 13, 2.2), CAP)),
  collar: (pen) => {
    piece(pen, tuft(1, 8, 26, 12, 10, 1.3), '#ffffff', 3);
    piece(pen, 'M4 12L-7 6V18L2 14L-2 28L4 16L12 27L7 14L15 17V6z', RIBBON, 1.5);
  },
  mane: (pen) =>
    hair(
      pen,
      'M-52-24Q-66 6-60 24Q-64 34-72 34Q-62 46-50 42Q-40 52-24 44L40 42Q54 48 68 32Q58 30 58 18Q62-6 50-26z',
      '#b0502a',
      '#ffb070',
      'M-56 14Q-54 30-58 38M52 18Q52 30 56 36',
    ),
  head: (pen) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-46 26Q-62-4-50-32Q0-66 48-32Q58-6 49 18Q48-6 41-20L30-22L27-30L23-20L6-18L2-28L-2-19L-20-18L-22-26L-27-16L-35-13Q-36 10-46 26z',
      '#cc6634',
      '#ffb070',
      'M2-28V-40M-22-26L-18-40M27-30L25-40',
    );
    piece(pen, 'M47-38C34-78-14-90-48-72C-78-56-88-24-84 10Q-72-16-54-28z', CAP, 8, () =>
      stroke(ctx, 'M16-82Q-2-66-6-44M-18-86Q-32-66-32-40M-56-72Q-54-52-48-36M-84-42L-62-26M-90-14L-72-6', CREAM, 6),
    );
    piece(pen, 'M-56-18Q-62-26-55-33Q-4-62 48-43Q56-36 51-28Q-2-46-56-18z', CREAM, 3);
    piece(pen, sparkle(-84, 18, 14), GOLD, 2);
  },
} satisfies Look;
