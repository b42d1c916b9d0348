import type { Canvas } from '@napi-rs/canvas';
import { at, glow, stroke } from '../../src/art/brush.ts';
import { ICON_PATHS } from '../../src/art/icons.ts';
import { magicFor } from '../../src/art/magic.ts';
import { GOLD, NAVY } from '../../src/art/palette.ts';
import { noise } from '../../src/art/random.ts';
import { paintSprite } from '../../src/art/sprites.ts';
import { FAMILIES } from '../../story/art/magic/families.ts';
import { type Cell, grid } from './grid.ts';

const POWERS = [
  ...Object.keys(FAMILIES),
  'fire and ice',
  'starfire',
  'toast',
  'knitting',
  'spoons',
  'tax law',
  'yodeling',
  '???',
];

function spell(power: string): Cell {
  const { color, core, particle } = magicFor(power);
  return {
    label: power,
    paint: (ctx) => {
      glow(ctx, 90, 90, 70, color, 0.5);
      glow(ctx, 90, 90, 22, core, 1);
      for (let index = 0; index < 9; index++)
        at(ctx, 90 + Math.cos(index * 0.7) * 56, 90 + Math.sin(index * 0.7) * 56, { angle: noise(index) - 0.5 }, () =>
          paintSprite(ctx, { shape: particle, color: index % 3 === 1 ? core : color }, 16 + index * 5),
        );
    },
  };
}

function icon([label, shape]: [string, string]): Cell {
  return {
    label,
    paint: (ctx) => {
      at(ctx, 12, 12, { scale: 4 }, () => stroke(ctx, shape, GOLD, 1.5));
      at(ctx, 114, 80, {}, () => stroke(ctx, shape, GOLD, 1.5));
    },
  };
}

export function magicPages(): Record<string, Canvas> {
  return {
    magic: grid(POWERS.map(spell), 7, { width: 180, height: 180 }, NAVY),
    icons: grid(Object.entries(ICON_PATHS).map(icon), 7, { width: 150, height: 112 }, NAVY),
  };
}
