/** Dunstan Oake, bell monitor: a haystack in a jersey, with an owlet on it. */
import { at, fill, haze, oval, repeat, stroke } from '#art/brush.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, type Pen, piece, tuft } from '#art/figures/pen.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';

const MOSS = '#748c3c';
const RIB = '#4a6030';
const RUST = '#a8442a';

function owlet(pen: Pen): void {
  const { ctx } = pen;
  piece(pen, 'M-13-22L-15-36L-5-30Q0-32 5-30L15-36L13-22Q20-4 8 1H-8Q-20-4-13-22z', '#9c98ac', 4);
  fill(ctx, tuft(0, -6, 8, 6, 7), '#dcd8e4');
  for (const x of [-6, 6]) {
    fill(ctx, oval(x, -21, 6), CREAM);
    fill(ctx, oval(x + 0.6, -21, 3.6), INK);
    fill(ctx, oval(x + 1.8, -22.4, 1.1), '#ffffff');
  }
  fill(ctx, 'M-2-18H2L0-12z', GOLD);
  stroke(ctx, 'M-6 0v3M-3 0v3M3 0v3M6 0v3', GOLD, 1.4);
}

export default {
  build: { legs: 1.1, torso: 1.28, girth: 1.56, head: 0.96 },
  skin: '#f4bc9c',
  outfit: {
    back: MOSS,
    cloth: '#44406c',
    sleeves: MOSS,
    trim: '#9cb058',
    length: 0.56,
    parted: 0.75,
    flare: 0.9,
    cuff: 14,
    overhang: -20,
    legs: '#5c4c48',
    boots: '#4c3028',
  },
  features: {
    outline: 'M-47-8C-48-62 48-62 48-10Q49 2 52 16C55 42 34 53 8 53C-26 53-50 40-47-8z',
    iris: '#7c8440',
    brow: '#5c2018',
    eyes: 0.86,
    lids: 0.84,
    candor: 0.95,
    marks: ({ ctx }) => {
      for (const x of [-22, 40]) haze(ctx, x, 29, 20, 14, '#e84858', 0.45);
      stroke(ctx, 'M1 46Q10 49 19 45', '#8a4a4444', 1);
    },
  },
  wand: '#7a5434',
  habit: 'hang',
  hair: { color: RUST },
  stoop: 0.1,
  chest: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-10-4Q-30 0-31 20Q-35 52-29 84Q0 94 29 84Q37 50 28 18Q26 2 11-4z', MOSS, 8, () => {
      for (const x of [-8, 6, 20])
        repeat(8, (row) => stroke(ctx, `M${x - 3} ${14 + row * 8}l3 5l3-5`, `${RIB}99`, 0.9));
      stroke(ctx, 'M-32 82Q0 92 32 82', RIB, 11);
      repeat(13, (index) => stroke(ctx, `M${index * 4.8 - 29} 76v18`, `${MOSS}aa`, 0.8));
    });
  },
  collar: (pen) => {
    piece(pen, 'M-15-5Q2 4 16-5Q20 2 15 7Q2 14-15 7Q-19 1-15-5z', RIB, 3);
    at(pen.ctx, -33, 13, { scale: 0.7, scaleY: 0.85, angle: -0.12 }, () => owlet(pen));
  },
  head: (pen) =>
    hair(
      pen,
      'M-56 6C-70-82 66-86 57-2L50-6L47 0L40-8L34-3L27-9L20-3L12-10L6-3L-2-9L-10-3L-17-9L-25-2L-31-7L-38 4L-44-1z',
      RUST,
      '#ffa070',
      'M-31-7Q-32-40-10-58M-2-9Q-4-36-2-58M27-9Q26-40 8-58M46-8Q46-36 24-54',
      42,
    ),
} satisfies Look;
