import { at, fill, haze, oval, radial, repeat, stroke, vignette, within } from '../brush.ts';
import { AMBER, fade, INK, mix, SILVER } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { drape } from '../props/cloth.ts';
import { flagFloor } from '../props/floor.ts';
import { lightPool } from '../props/lighting.ts';
import { column, stoneWall } from '../props/masonry.ts';
import { inDistance, type Point, toward } from '../props/perspective.ts';
import { bed, nightLight, visitorsChair } from '../props/sickroom.ts';
import { table } from '../props/table.ts';
import { archedWindow, lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const FAR_END: Point = [-620, 540];
const FROST = '#8098d8';

function paintWard(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 800, '#141840', '#303c80', '#4c5ca0');
  const floor = `M${frame.left} 570H-540L${toward(FAR_END, 2, 300, 700)}V1000H${frame.left}z`;
  within(ctx, floor, () => flagFloor(ctx, frame, 570, '#6878b8', '#141438', -620));
  repeat(10, (bay, share) => {
    const scale = 0.22 * 1.25 ** bay;
    const stone = mix('#5868b0', '#242c68', share);
    inDistance(ctx, FAR_END, scale, () => {
      at(ctx, 300, 0, { scale: 0.6, scaleY: 1 }, () =>
        archedWindow(ctx, 0, 520, 190, 470, stone, ['#3048a8', '#88b0f0', '#e0e8ff']),
      );
      column(ctx, 404, 722, 34, 640, stone, SILVER, -1);
      stroke(ctx, 'M404 84Q390-240-300-420', stone, 22);
      lightShaft(ctx, 300, 200, 100, -60, 820, 220, FROST, 0.13);
      if (bay % 2) lantern(ctx, 60, 40, 0.8, null, 300);
    });
  });
  haze(ctx, -600, 520, 420, 340, '#a0b0e8', 0.55);
  for (const scale of [0.22, 0.28, 0.36, 0.46, 0.6, 1.42]) {
    inDistance(ctx, FAR_END, scale, () =>
      at(ctx, 230, 770, { flip: true, scale: 0.8 }, () =>
        bed(ctx, { linen: '#e8ecff', shade: '#6870b8', blanket: '#b8c4f0' }),
      ),
    );
  }
  repeat(40, () => {
    const [x, y] = [frame.random.between(frame.left, frame.right), frame.random.between(770, 880)];
    haze(ctx, x, y, frame.random.between(40, 130), 12, SILVER, 0.25);
  });
}

function paintScreen(ctx: Ctx): void {
  lightPool(ctx, 60, 660, 340, 280, '#a06820');
  haze(ctx, 110, 780, 260, 30, INK, 0.7);
  const panels = 'M-60 770V486q50-34 104 8q54-42 108-8q50-30 104 12V778l-104-12-108 14z';
  fill(ctx, panels, radial(ctx, 30, 640, 260, '#fff0c8', '#f0b888', '#8878b0'));
  within(ctx, panels, () => {
    // The sleeper is only ever a shadow on the cloth.
    const sleeper = 'M-50 790V610h6v58q10-14 26-8a21 21 0 1 1 42-2q30-22 66-8t60 0q40-4 70 20v-30h6V790h-6v-76H-44v76z';
    fill(ctx, sleeper, fade('#683c70', 0.5));
    repeat(22, (pleat) => stroke(ctx, `M${pleat * 15 - 56} 460q5 160 0 320`, fade('#683c70', 0.08), 5));
    fill(ctx, 'M44 460h108v330H44z', fade('#683c70', 0.12));
  });
  stroke(ctx, `${panels}M-60 770v18M44 494v304M152 486v298M256 778v18`, '#302450', 6);
  stroke(ctx, 'M-56 480q48-32 96 6m8 0q52-38 100-6q50-28 102 10', '#f8faff', 8);
  at(ctx, -88, 812, { scale: 0.34, scaleY: 0.9 }, () => table(ctx, 0, -116, 260, 116, '#483460', AMBER));
  nightLight(ctx, -88, 698, 1.1);
  at(ctx, 76, 846, { scale: 0.8 }, () => {
    visitorsChair(ctx, '#382444');
    fill(ctx, oval(6, -82, 36, 8), '#f8faff');
  });
}

function paintCurtain(ctx: Ctx, { left, right }: Frame): void {
  drape(ctx, right, 0, -80, 1000, '#0c0c28', FROST);
  at(ctx, left - 120, 1080, { scale: 1.1 }, () => bed(ctx, { linen: '#1c2048', shade: INK, blanket: '#101030' }));
}

function motion({ left, width }: Frame): Motion[] {
  const snow = { area: { x: left, y: -40, width, height: 640 }, life: 9, wander: 22 };
  return [
    flicker(-104, 672, 240),
    { ...snow, sprite: { shape: 'mote', color: '#ffffff' }, size: 20, count: 46, velocity: [-5, 30] },
    {
      ...snow,
      sprite: { shape: 'flake', color: SILVER },
      size: 30,
      count: 16,
      velocity: [-8, 42],
      tumble: 0.4,
      front: true,
    },
  ];
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintWard, paintScreen],
  front: [paintCurtain, vignette],
  motion,
} satisfies Setting;
