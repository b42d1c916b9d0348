import { at, fill, oval, slab, sparkle, stroke } from '#art/brush.ts';
import { ROUND } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, type Pen, piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import { jersey, nightshirt, sash } from './parts/clothes.ts';

const SCARF = '#f2b040';
const STRIPE = '#b9562e';

const NIGHT = nightshirt('#dfe2f6', '#8c9ad8');

function spikes(pen: Pen): void {
  hair(
    pen,
    'M-53 4Q-62-2-68-12L-57-14Q-68-30-69-52L-49-42Q-52-60-44-78L-25-57Q-16-76 2-88L13-59Q28-70 44-74L42-49Q54-52 67-48Q63-28 54-18Q56-4 50 8Q48-12 41-26L38-19Q29-25 25-35Q21-19 8-9Q9-22 4-31Q-6-22-19-20L-16-30Q-29-24-34-12Q-35 2-39 14L-43 1Q-49-3-53 4z',
    '#1f1a48',
    '#8c94ff',
    'M-49-42Q-44-32-43-22M-25-57Q-20-46-16-30M13-59Q12-44 4-31M42-49Q34-44 25-35',
    47,
  );
}

function crowned(pen: Pen): void {
  spikes(pen);
  piece(pen, 'M-42-42L-52-92L-28-66L-20-102L-4-68L10-106L20-68L38-98L38-64L56-84L44-40Q0-54-42-42z', '#8c54cc', 6, () =>
    stroke(pen.ctx, 'M-44-49Q0-61 46-47', '#d8a8ff', 3),
  );
}

export default {
  build: { legs: 1, torso: 1, girth: 1, head: 1 },
  skin: '#ffd3b0',
  outfit: {
    cloth: '#4450cc',
    trim: GOLD,
    under: '#5a34a0',
    length: 0.76,
    parted: 0.42,
    hem: 'stars',
    flare: 1.12,
    cuff: 14,
    legs: '#6a5c94',
    boots: '#70432f',
  },
  features: {
    outline: ROUND,
    iris: '#b8702e',
    brow: '#2a1c40',
    eyes: 1.05,
    lids: 1,
    candor: 1,
  },
  wand: '#9a6034',
  habit: 'waist',
  hair: { color: '#1f1a48' },
  outfits: {
    home: jersey('#5a8a78', '#5c4a6e'),
    night: NIGHT,
    crown: { ...NIGHT, head: crowned },
    sash: { chest: sash },
  },
  cape: (pen) =>
    piece(pen, 'M-12-4C-40-8-52 22-84 14L-78 24L-86 28L-77 32L-80 40C-44 44-36 14-10 12z', SCARF, 5, () =>
      stroke(pen.ctx, 'M-68 12L-64 44M-57 10L-51 40', STRIPE, 4.5),
    ),
  collar: (pen) => {
    piece(pen, 'M4 8L21 6Q27 26 25 46L20 42L17 48L13 43L8 48Q10 26 4 8z', SCARF, 4, () =>
      stroke(pen.ctx, 'M4 29L30 27M4 37L30 35', STRIPE, 3.5),
    );
    piece(pen, 'M-21-9Q2 2 21-9Q29 0 23 9Q0 23-24 10Q-29 0-21-9z', SCARF, 4, () =>
      stroke(pen.ctx, 'M-22 1Q-4 13 18 5', `${STRIPE}99`, 1.5),
    );
  },
  mane: (pen) => piece(pen, 'M-52-10L-58 22L-49 20L-46 38L-36 32L-28 44L30 20L55 10L52-20z', '#181238'),
  head: spikes,
  carried: (pen) =>
    at(pen.ctx, 3, -5, { angle: -0.18 }, () => {
      piece(pen, 'M-4-28L9-26L7-10H-5zM-13-19H18V21H-13z', CREAM, 2);
      piece(pen, slab(-17, -21, 32, 41), '#8a4630', 4, () => stroke(pen.ctx, 'M-12-21V21', '#4a2020', 2));
      fill(pen.ctx, sparkle(2, -10, 7), GOLD);
      fill(pen.ctx, oval(14, 2, 4, 3), GOLD);
    }),
} satisfies Look;
