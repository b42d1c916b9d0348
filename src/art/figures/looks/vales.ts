/** Luna and her mother, who share a fringe and the silver charms. */
import { at, fill, haze, oval, repeat, sparkle, stroke } from '../../brush.ts';
import { SILVER } from '../../palette.ts';
import { HEART } from '../face.ts';
import type { Look } from '../look.ts';
import { hair, type Pen, trimmed } from '../pen.ts';

const CRESCENT = 'M1-8A8 8 0 1 0 7 4C-2 6-6-3 1-8z';
const FRINGE =
  'M-45 30Q-62 6-56-24C-48-70 34-76 52-32Q62-2 52 34Q50 44 44 50Q51 8 40-16Q28-24 22-40Q14-24-4-18L0-27Q-14-16-33-11Q-37 12-33 36Q-42 26-43 14z';
const STRANDS = 'M22-40Q18-54 10-62M18-50Q-26-44-44 2M10-40Q6-32 0-27M26-48Q48-28 50 8';
const DARK = '#361b52';
const SHEEN = '#b083dc';

function charm(pen: Pen, x: number, y: number, shape: string): void {
  at(pen.ctx, x, y, { scale: 0.9 }, () => {
    haze(pen.ctx, 0, 0, 14, 14, SILVER, 0.4);
    fill(pen.ctx, shape, '#f4f7ff');
  });
}

function braid(pen: Pen): void {
  hair(pen, 'M-30 112Q-46 128-30 148Q-30 138-24 134L-20 142Q-14 124-24 112z', DARK, SHEEN, 'M-28 118Q-34 130-30 140');
  repeat(7, (index, share) => {
    const size = { angle: index % 2 ? 0.55 : -0.65, scale: 0.72 + share * 0.36 };
    at(pen.ctx, -27 - share * share * 17 + (index % 2 ? 3 : -2), 106 - share * 74, size, () =>
      hair(pen, 'M0-15Q19 0 0 15Q-19 0 0-15z', '#5a3480', '#e0c0ff', 'M1-9Q6 0 1 9M-4-6Q-1 0-4 6'),
    );
  });
  stroke(pen.ctx, 'M-32 116H-21', SILVER, 3.5);
  charm(pen, -44, 50, sparkle(0, 0, 8));
  charm(pen, -28, 72, 'M-9 2H9L5 7H-5zM-1 1V-10L7 0z');
  charm(pen, -37, 88, 'M0-1Q10-10 7 1L3 6L0 2L-3 6L-7 1Q-10-10 0-1z');
  charm(pen, -22, 103, 'M-1-1A4 4 0 1 1 1-1V4H4V6H1V7H4V9H-1z');
}

export const luna: Look = {
  build: { legs: 1.04, torso: 0.98, girth: 0.9, head: 0.97 },
  skin: '#ffdcc4',
  outfit: {
    cloth: '#b548a8',
    trim: '#ecdcff',
    under: '#5c2a86',
    length: 0.88,
    hem: 'stars',
    flare: 1.2,
    cuff: 16,
    legs: '#3a2458',
    boots: '#4a2c66',
  },
  features: {
    outline: HEART,
    iris: '#8468e0',
    brow: '#38204f',
    eyes: 1.06,
    lids: 0.94,
    lashes: true,
    lips: '#a83a60',
    candor: 0.88,
  },
  wand: '#d9cdf2',
  habit: 'waist',
  collar: (pen) => {
    trimmed(
      pen,
      'M-10-4Q-34 0-41 32Q-18 42 5 10Q20 38 38 29Q32 2 11-4Q3 6-10-4z',
      '#7a349a',
      '#ecdcff',
      'M-18 8Q-25 20-25 32',
    );
    charm(pen, 5, 11, sparkle(0, 0, 7));
  },
  tresses: (pen) =>
    hair(
      pen,
      'M-52-26C-74 10-58 40-74 76C-84 100-76 116-90 128Q-70 132-62 114Q-62 134-70 146Q-40 140-30 110L40 104Q56 104 64 92L54 90C68 60 56 40 58 0Q56-40 0-50z',
      '#2a1442',
      SHEEN,
      'M-60 30C-60 60-74 80-70 108M-52 60Q-60 90-56 120M52 44Q56 66 48 88',
    ),
  head: (pen) => {
    braid(pen);
    hair(pen, FRINGE, DARK, SHEEN, STRANDS, 46);
    at(pen.ctx, -42, -22, { scale: 1.4 }, () => charm(pen, 0, 0, CRESCENT));
  },
};

export const elara: Look = {
  build: { legs: 1.36, torso: 1.22, girth: 0.98, head: 0.86 },
  skin: '#ece4f4',
  outfit: {
    cloth: '#93a6dc',
    trim: '#f6f9ff',
    under: '#dfe6ff',
    length: 1,
    hem: 'stars',
    flare: 1.15,
    cuff: 21,
    legs: '#7484bc',
    boots: '#b8c4ec',
  },
  features: {
    outline: HEART,
    iris: '#7f8ee8',
    brow: '#7a7cb4',
    eyes: 0.92,
    lids: 0.82,
    lashes: true,
    lips: '#9a5490',
    candor: 0.85,
    marks: ({ ctx }) => {
      stroke(ctx, 'M-38 20L-29 27L-27 36M-29 27L-21 26', '#ffffff', 1.2);
      fill(ctx, sparkle(-29, 27, 4.5), '#ffffff');
    },
  },
  wand: '#f6f9ff',
  habit: 'heart',
  chest: (pen) => {
    stroke(pen.ctx, oval(-14, 88, 5), '#ffffff', 2);
    stroke(pen.ctx, 'M-14 74V83M-14 93V116h6m-6-6h5', '#ffffff', 2);
  },
  collar: (pen) => {
    trimmed(pen, 'M-12-3Q-36 2-37 22Q-14 30 5 20Q22 27 34 19Q31 2 12-3Q4 18-12-3z', '#c4d0f6', '#ffffff');
    charm(pen, 5, 20, sparkle(0, 0, 10));
  },
  tresses: (pen) => {
    haze(pen.ctx, -10, 20, 105, 105, SILVER, 0.25);
    hair(
      pen,
      'M-50-32C-70-6-72 18-94 22Q-108 22-112 10Q-118 42-84 48C-92 66-108 74-124 66Q-116 94-86 90C-86 116-100 126-114 130Q-86 146-66 122Q-62 148-74 164Q-30 150-24 100L40 100Q66 120 82 96Q64 98 66 76Q80 74 84 58C58 60 62 20 56-14Q40-56-50-32z',
      '#bcc6ee',
      '#ffffff',
      'M-60 10Q-70 36-94 36M-58 36Q-72 76-104 80M-54 62Q-62 110-88 128M56 36Q56 70 60 96',
    );
  },
  head: (pen) => {
    hair(pen, FRINGE, '#d8defa', '#ffffff', STRANDS, 46);
    repeat(5, (index, share) =>
      charm(pen, share * 84 - 44, -42 - Math.sin(share * Math.PI) * 22, sparkle(0, 0, index === 2 ? 12 : 7)),
    );
  },
};
