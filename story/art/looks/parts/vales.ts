/** Luna and her mother, who share a fringe and the silver charms. */

import { at, fill, haze, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { HEART } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, type Pen, piece, trimmed } from '#art/figures/pen.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import { nightshirt, travelingCoat } from './clothes.ts';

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
}

function braidedHead(pen: Pen): void {
  braid(pen);
  hair(pen, FRINGE, DARK, SHEEN, STRANDS, 46);
}

function charmsInHair(pen: Pen): void {
  at(pen.ctx, -42, -22, { scale: 1.4 }, () => charm(pen, 0, 0, CRESCENT));
  charm(pen, -44, 50, sparkle(0, 0, 8));
  charm(pen, -28, 72, 'M-9 2H9L5 7H-5zM-1 1V-10L7 0z');
  charm(pen, -37, 88, 'M0-1Q10-10 7 1L3 6L0 2L-3 6L-7 1Q-10-10 0-1z');
  charm(pen, -22, 103, 'M-1-1A4 4 0 1 1 1-1V4H4V6H1V7H4V9H-1z');
}

/** Borrowed from Octavio. */
function scarf(pen: Pen): void {
  piece(pen, 'M4 8L21 6Q27 30 25 56L8 58Q10 30 4 8z', '#f2a040', 4, () =>
    stroke(pen.ctx, 'M4 38L30 36M4 47L30 45', '#b9562e', 3.5),
  );
  piece(pen, 'M-23-9Q2 2 23-9Q31 2 25 11Q0 26-26 12Q-31 0-23-9z', '#f2a040', 4);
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
  trunk: '#7c3478',
  habit: 'waist',
  hair: { color: DARK },
  outfits: {
    coat: travelingCoat('#5e6488', '#b548a8'),
    night: nightshirt('#f0e2f4', '#c898d0'),
    noCharms: { head: braidedHead },
    scarf: { collar: scarf },
  },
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
    braidedHead(pen);
    charmsInHair(pen);
  },
};

const CHESTNUT = '#5c2848';
const COPPER = '#f0a088';

/** She left her coat on its hook, and twelve years of thread have cost her one lock of hair. */
export const elara: Look = {
  build: { legs: 1.36, torso: 1.22, girth: 0.98, head: 0.86 },
  skin: '#ffd6b8',
  outfit: {
    cloth: '#c8583c',
    trim: '#ffe2b0',
    under: '#fff0dc',
    sleeves: '#fff0dc',
    length: 0.94,
    hem: 'stars',
    flare: 1.15,
    cuff: 11,
    legs: '#3a2458',
    boots: '#5c3030',
  },
  features: {
    outline: HEART,
    iris: '#8468e0',
    brow: '#48203c',
    eyes: 0.94,
    lids: 0.86,
    lashes: true,
    lips: '#b83c50',
    candor: 1,
  },
  wand: '#f6f9ff',
  habit: 'heart',
  hair: { color: CHESTNUT },
  chest: (pen) => {
    stroke(pen.ctx, oval(-14, 88, 5), SILVER, 2);
    stroke(pen.ctx, 'M-14 74V83M-14 93V116h6m-6-6h5', SILVER, 2);
  },
  collar: (pen) => {
    piece(pen, 'M-11-5L-22 10L-6 20L5 8L15 19L25 8L12-5Q4 12-11-5z', CREAM, 3);
    charm(pen, 5, 22, sparkle(0, 0, 8));
  },
  tresses: (pen) =>
    hair(
      pen,
      'M-52-26C-70 4-56 26-72 46Q-80 54-90 50Q-84 72-62 66Q-62 82-72 90Q-34 88-26 50H36Q46 76 70 62Q54 56 58 36C66 0 56-50 0-50z',
      '#481c3c',
      COPPER,
      'M-58 20Q-58 50-76 60M-46 40Q-46 70-58 82M50 30Q46 52 56 62',
    ),
  mane: (pen) => {
    piece(pen, 'M-74-58L18-98L30-99L21-91L-71-51z', GOLD, 2);
    hair(pen, oval(-24, -68, 29, 23, -0.4), CHESTNUT, COPPER, 'M-46-62Q-38-88-8-80M-36-60Q-28-78-6-70');
  },
  head: (pen) => {
    hair(pen, FRINGE, CHESTNUT, COPPER, STRANDS, 46);
    hair(pen, 'M17-55Q56-40 51 10Q50 30 44 46Q49 4 39-18Q32-38 17-55z', SILVER, '#ffffff', '');
    charm(pen, -42, 36, CRESCENT);
  },
};
