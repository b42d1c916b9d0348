/** Prudence Garrow, prefect: one vertical line, with a pen through the top of it. */
import { fill, haze, oval, sparkle, stroke } from '#art/brush.ts';
import { eachEye } from '#art/figures/eyes.ts';
import { LONG } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece } from '#art/figures/pen.ts';
import { GOLD, SILVER } from '#art/palette.ts';

const HAIR = '#221a30';
const SHEEN = '#8c86b8';
const BELT = 'M-26 66Q0 72 26 66V73Q0 80-26 73z';
const CRIMSON = '#c02848';

export default {
  build: { legs: 1.34, torso: 1.14, girth: 0.8, head: 0.85 },
  skin: '#b47c54',
  outfit: {
    cloth: '#6c748c',
    trim: '#e8ecf4',
    length: 0.74,
    flare: 0.62,
    cuff: 8.5,
    legs: '#2c2840',
    boots: '#221c30',
  },
  features: {
    outline: LONG,
    iris: '#6a3c28',
    brow: '#1c1020',
    eyes: 0.96,
    lids: 0.8,
    lashes: true,
    lips: '#5c1c30',
    candor: 0.8,
    marks: ({ ctx }) =>
      eachEye(ctx, 1, () => {
        haze(ctx, 0, 12, 14, 7, '#4a2458', 0.55);
        stroke(ctx, 'M-8 14Q0 17 7 13', '#4a244866', 0.9);
      }),
  },
  wand: '#2c2840',
  habit: 'back',
  hair: { color: HAIR },
  outfits: {
    noSash: {
      chest: (pen) => {
        // The cloth has not faded where the sash lay.
        fill(pen.ctx, 'M-26 8L-14 0Q6 36 25 60V70Q-8 46-26 8z', '#3c446466');
        piece(pen, BELT, '#2c2840', 2);
      },
    },
  },
  chest: (pen) => {
    piece(pen, BELT, '#2c2840', 2);
    piece(pen, 'M-27 6L-14-1Q6 36 28 62L25 78Q-8 46-27 6z', CRIMSON, 3);
    piece(pen, 'M24 68L34 104L26 100L21 108L16 72z', CRIMSON, 2);
    piece(pen, 'M-7 30H10V39Q9 46 1.5 49Q-6 46-7 39z', GOLD, 2, () => fill(pen.ctx, sparkle(1.5, 38, 6), CRIMSON));
  },
  collar: (pen) => {
    piece(pen, 'M-11-13Q2-7 13-13V2Q2 8-11 2z', '#ffffff', 2);
    piece(pen, 'M4 3L-8 17L-19 1L-11-3zM4 3L14 16L21 1L13-3z', '#ffffff', 2);
  },
  mane: (pen) => {
    piece(pen, 'M-44-76L30-96L44-102L33-91L-43-71z', CRIMSON, 2, () => fill(pen.ctx, 'M28-104H48V-88H32z', SILVER));
    hair(pen, oval(-4, -80, 19, 22), HAIR, SHEEN, 'M-16-70Q-18-92-2-98M-7-66Q-8-86 6-92');
  },
  head: (pen) => {
    hair(
      pen,
      'M-47 6C-62-74 60-82 47-6Q44-26 34-33Q12-42-14-35Q-34-26-38 8L-42 2z',
      HAIR,
      SHEEN,
      'M-38-14Q-34-46-10-57M-20-35Q-14-50-6-57M6-39L-1-57M30-35Q20-52 4-57',
      50,
    );
    piece(pen, 'M-18-57Q-4-62 11-58L10-64Q-4-68-17-63z', '#ffffff', 1);
  },
} satisfies Look;
