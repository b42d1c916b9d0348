import { glow, rimmed, slab, vignette } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { drape } from '../../../art/props/cloth.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { type PlacedFigure, paintFigures } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { wallpaper } from '../props/joinery.ts';

const LIGHT: Light = { color: '#fff0b8', from: 'left' };
const SITTER = { light: LIGHT, wand: false, pose: 'seated', y: 770, scale: 1.45 } as const;
const FOUR: PlacedFigure[] = [
  { ...SITTER, look: 'octavio', emotion: 'tender', facing: 'right', x: -265 },
  { ...SITTER, look: 'luna', emotion: 'wry', facing: 'left', x: 265 },
  { ...SITTER, look: 'noll', emotion: 'happy', facing: 'left', x: 100, y: 750 },
  { ...SITTER, look: 'mira', emotion: 'awed', facing: 'right', x: -90 },
];

function paintNook(ctx: Ctx, frame: Frame): void {
  wallpaper(ctx, frame, 800, '#482850', '#a86868', '#784858');
  boardFloor(ctx, frame, 790, '#b88060', '#301830');
  archedWindow(ctx, 0, 600, 600, 580, '#d8a888', ['#68b0f0', '#d0ecff', '#fff0c8'], () => {
    glow(ctx, -130, 230, 260, GOLD, 0.7);
    paintCloud(ctx, frame.random, 130, 300, 320, '#ffffff', '#f8d8e0');
    paintForest(ctx, frame, 600, 130, '#78b8a0', '#d8e8b8');
  });
  lightPool(ctx, 0, 520, 640, 460, '#886020');
  rimmed(ctx, slab(-380, 680, 760, 120), '#784840', GOLD, 0, -3);
  rimmed(ctx, slab(-392, 640, 784, 56, 24), '#b03858', '#ffb0a0', 0, -8);
  for (const side of [-1, 1]) drape(ctx, side * 440, 0, -side * 110, 790, '#287858', '#b8e8a0');
}

function paintSitters(ctx: Ctx, frame: Frame): void {
  paintFigures(ctx, frame, FOUR, '#583048');
  lightShaft(ctx, -120, 200, 300, 160, 900, 620, GOLD, 0.1);
}

export default {
  light: LIGHT,
  back: [paintNook],
  front: [paintSitters, vignette],
  motion: () => [dust({ x: -320, y: 160, width: 640, height: 520 }, GOLD, 24)],
} satisfies Setting;
