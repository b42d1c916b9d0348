/** Changes of dress. Each takes off whatever the usual one has. */
import { fill, oval, slab, sparkle, stroke } from '#art/brush.ts';
import type { Look } from '#art/figures/look.ts';
import { type Pen, piece, shaded } from '#art/figures/pen.ts';
import { CREAM, fade, GOLD, mix } from '#art/palette.ts';

type Dress = Partial<Look>;

const UNDRESSED: Dress = { cape: undefined, chest: undefined, apron: undefined };
const SHIRT_COLLAR = 'M-10-6L-19 6L-6 15L3 5zM11-6L19 5L12 14L4 5z';

function buttons({ ctx }: Pen, x: number, heights: number[], color: string, size = 1.8): void {
  for (const y of heights) {
    fill(ctx, oval(x - 0.3, y + 0.6, size + 0.4), '#2a083855');
    fill(ctx, oval(x, y, size), color);
  }
}

export function jersey(wool: string, trousers: string): Dress {
  const rib = shaded(wool, 0.35);
  return {
    ...UNDRESSED,
    outfit: { cloth: wool, trim: rib, length: 0.13, flare: 0.7, cuff: 9, legs: trousers, boots: '#70432f' },
    chest: ({ ctx }) => {
      stroke(ctx, 'M-26 31Q0 37 26 31M-25 47Q0 53 25 47', fade(CREAM, 0.85), 2);
      stroke(ctx, 'M-24 42l6-6 6 8 6-6 6 7 6-7 6 6 6-8 6 6', GOLD, 1.8);
    },
    collar: (pen) => piece(pen, SHIRT_COLLAR, CREAM, 2),
  };
}

export function nightshirt(cloth: string, trim: string): Dress {
  return {
    ...UNDRESSED,
    carried: undefined,
    outfit: { cloth, trim, length: 0.74, flare: 0.95, cuff: 11, legs: mix('#ffd6b8', cloth, 0.05) },
    chest: (pen) => {
      stroke(pen.ctx, 'M-19 14Q-18 44-18 74M-9 16V76M19 14Q20 44 18 74', fade(trim, 0.5), 1.4);
      piece(pen, slab(0, 4, 9, 38, 4), cloth, 2);
      buttons(pen, 4.5, [16, 26, 36], trim, 1.5);
    },
    collar: (pen) => piece(pen, 'M4 5Q-8 22-20 9Q-20 0-11-4zM4 5Q15 20 23 8Q21-1 12-4z', trim, 3),
  };
}

export function pajamas(cloth: string, piping: string): Dress {
  return {
    ...UNDRESSED,
    outfit: { cloth, trim: piping, length: 0.2, flare: 0.75, cuff: 10, legs: cloth, boots: shaded(cloth, 0.6) },
    chest: (pen) => {
      stroke(pen.ctx, 'M4 14V77M-19 32h13v12h-13z', piping, 1.2);
      buttons(pen, 8, [28, 44, 60], piping);
    },
    collar: (pen) => piece(pen, SHIRT_COLLAR, cloth, 2, () => stroke(pen.ctx, SHIRT_COLLAR, piping, 2)),
  };
}

export function travelingCoat(cloth: string, muffler: string, length = 0.78): Dress {
  const dark = shaded(cloth, 0.45);
  return {
    ...UNDRESSED,
    outfit: { cloth, trim: dark, length, flare: 1, cuff: 12, legs: '#3a2c50', boots: '#4a2c30' },
    chest: (pen) => {
      stroke(pen.ctx, 'M17 20Q19 48 17 76', dark, 1.3);
      for (const x of [-5, 11]) buttons(pen, x, [32, 45, 58], GOLD, 2.1);
      piece(pen, 'M-26 66Q0 72 26 66V74Q0 81-26 74z', dark, 2, () => stroke(pen.ctx, slab(0, 70, 9, 7, 1), GOLD, 1.4));
    },
    collar: (pen) => {
      piece(pen, 'M-12-6Q2 2 13-6L12 12L4 24L-9 10z', muffler, 3);
      piece(pen, 'M-12-8L-29 6L-19 13L-22 20L3 28Q-9 10-12-8zM13-8L27 5L20 12L23 18L5 28Q14 10 13-8z', cloth, 3);
    },
  };
}

/** A prefect's. */
export function sash(pen: Pen): void {
  piece(pen, 'M-28 10L-15 1Q6 36 28 60L25 77Q-8 48-28 10z', '#c02848', 3);
  piece(pen, 'M24 68L34 104L26 100L21 108L16 72z', '#c02848', 2);
  fill(pen.ctx, sparkle(12, 54, 6), GOLD);
}
