import {
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bookPile } from '../../../art/props/books.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { moths } from '../../../art/props/dream.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { loosePages, page } from '../../../art/props/pages.ts';
import { table } from '../../../art/props/table.ts';
import { lightShaft } from '../../../art/props/window.ts';

const EYE = 620;
const WOOD = '#6c4060';

const GREEN = '#58f0a0';
const BRASS = '#c8a060';

const SPOTS = {
  folder: { x: 26, y: 634, size: 170 },
  drawer: { x: 130, y: 470, size: 170 },
  stair: { x: 10, y: 815, size: 270 },
  drawers: { x: 0, y: 200, size: 420 },
};

function paintDrawer(ctx: Ctx, random: Random, wood: string): void {
  fill(ctx, slab(2, -56, 76, 52, 4), mix(wood, INK, random() * 0.35));
  fill(ctx, 'M4-56h72v3H4zM29-46h22v11H29z', mix(wood, BRASS, random.between(0.2, 0.5)));
  fill(ctx, 'M30-15q10-18 20 0z', mix(wood, BRASS, 0.7));
}

/** The room is round, so its wall comes nearer, and grows, toward either side. */
function nearness(x: number): number {
  return 0.62 + (x / 1000) ** 2 * 0.62;
}

function paintGallery(ctx: Ctx): void {
  fill(ctx, slab(-1, 0, 83, 58, 0), linear(ctx, 0, 0, 0, 58, '#d8a070', '#583048', '#281430', INK));
  stroke(ctx, `M0-64h80${'m-20 0v64m0-64'.repeat(4)}`, '#180c20', 6);
  stroke(ctx, 'M0-68h80', BRASS, 3);
}

function paintDrawers(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  flagFloor(ctx, frame, 700, '#484078', '#0c0a20');
  wash(ctx, frame, 0, 702, '#1c1028', '#1c1028');
  for (const flip of [false, true])
    for (let [x, bay] = [0, 0]; x < right; x += 80 * nearness(x), bay++) {
      const scale = nearness(x);
      const growth = nearness(x + 80 * scale) / scale - 1;
      for (let row = 0; (row * 58 - 160) * scale < EYE + 100; row++) {
        const foot = 160 - row * 58;
        at(ctx, flip ? -x : x, EYE + foot * scale, { scale, flip }, () => {
          ctx.transform(1, (growth * foot) / 80, 0, 1, 0, 0);
          fill(ctx, slab(0, -58, 81, 58, 0), '#1c1028');
          paintDrawer(ctx, random, WOOD);
          if (bay % 4 === 3) fill(ctx, slab(56, -59, 25, 60, 0), linear(ctx, 56, 0, 81, 0, '#a06868', '#241430'));
          if (row % 7 === 2 && row > 2) at(ctx, 0, 10, {}, () => paintGallery(ctx));
          if (row > 4 && row % 7 === 4 && bay % 4 === 0 && bay) lantern(ctx, -12, 14, 0.7);
        });
      }
    }
}

function paintLamplight(ctx: Ctx, frame: Frame): void {
  for (const x of [-620, 620]) lightPool(ctx, x, 300, 320, 340, '#a07028');
  stroke(ctx, `M-640 810L-560 330M-570 810L-496 330M-634 770${'h70m-63.4-40'.repeat(11)}`, '#b88860', 7);
  paintMist(ctx, frame, 720, 110, '#6860c0', 0.3);
  wash(ctx, frame, 0, 380, fade('#100c38', 0.85), fade('#100c38', 0.3), fade(INK, 0));
  loosePages(ctx, frame.random, { x: -760, y: 790, width: 1500, height: 70 }, 16, '#a098b8');
}

function paintStairDown(ctx: Ctx): void {
  const well = oval(SPOTS.stair.x, SPOTS.stair.y + 17, 136, 44);
  stroke(ctx, well, '#485880', 14);
  fill(ctx, well, '#02020a');
  within(ctx, well, () => {
    glow(ctx, 90, 870, 130, '#8050f0', 0.7);
    repeat(8, (_, share) => {
      const depth = 1 - share;
      at(ctx, 10, 832 + depth * 46, { scaleY: 0.33 }, () => {
        ctx.rotate(1.9 + depth * 3.6);
        rimmed(
          ctx,
          'M0 0L140-40Q150 0 140 40z',
          mix('#587898', '#180c40', depth),
          mix('#b0e0d0', '#6040c0', depth),
          0,
          5,
        );
      });
    });
  });
  stroke(ctx, 'M10 850V778M-126 832v-52q4-36 100-42M-102 806v-50M-66 795v-51M-26 789v-51', '#8c8060', 4);
  fill(ctx, oval(10, 776, 6), BRASS);
}

function paintFile(ctx: Ctx, { random, writing }: Frame): void {
  rimmed(ctx, slab(-30, 392, 216, 330, 10), '#30182c', BRASS, -2, -4);
  repeat(8, (drawer) =>
    at(ctx, (drawer % 2) * 98 - 20, 474 + Math.floor(drawer / 2) * 70, { scale: 1.22 }, () =>
      paintDrawer(ctx, random, WOOD),
    ),
  );
  fill(ctx, slab(80, 405, 94, 66), INK);
  fill(ctx, 'M80 426l-8 26h118l-16-26z', '#a07068');
  repeat(4, (sheet) =>
    at(ctx, 96 + sheet * 22, 440, { angle: sheet * 0.14 - 0.25, scale: 0.8 }, () => page(ctx, random, '#e8dcc0')),
  );
  haze(ctx, 130, 536, 90, 26, INK, 0.9);
  at(ctx, SPOTS.drawer.x - 62, SPOTS.drawer.y + 64, { scale: 1.54, scaleY: 1.45 }, () =>
    paintDrawer(ctx, random, '#985c60'),
  );
  table(ctx, 0, 660, 300, 108, '#583848', GREEN);
  lightPool(ctx, -10, 570, 440, 400, '#208858');
  lightShaft(ctx, -52, 520, 80, 0, 690, 280, '#d0ffb0', 0.2);
  stroke(ctx, 'M-132 640h44m-22-2q-26-110 44-126', BRASS, 6);
  at(ctx, -52, 520, { angle: -0.2 }, () => {
    glow(ctx, 0, 8, 150, GREEN, 0.2);
    fill(ctx, oval(0, 14, 54, 9), CREAM);
    fill(
      ctx,
      'M-58 14q0-36 26-38h64q26 2 26 38q-58-8-116 0z',
      linear(ctx, 0, -24, 0, 14, '#0c6848', '#28c878', '#98f8a8'),
    );
    stroke(ctx, 'M-36-14h50M40 16v30', fade(CREAM, 0.6));
  });
  at(ctx, SPOTS.folder.x - 4, SPOTS.folder.y - 4, { angle: 0.05 }, () => {
    ctx.transform(1, 0, -0.25, 1, 0, 0);
    fill(ctx, slab(-66, -20, 140, 52), '#40302c');
    fill(ctx, slab(-62, -26, 140, 52), CREAM);
    fill(ctx, 'M-68-34h44l6 6h88v48H-68z', '#e8c880');
    write(ctx, writing.file, HANDS.print, { x: -64, y: -24, width: 100, height: 40 });
    stroke(ctx, 'M52-28v58M52-4c-20-24-20 10 0 0c30-24 30 10 0 0q-2 26-8 40m8-40q18 20 16 62', '#d82040', 4);
  });
}

function paintBoxes(ctx: Ctx, { left, right, random }: Frame): void {
  bookPile(ctx, random, right - 10, 1010, 6, [INK, 0.9], 1.8);
  repeat(3, (box) =>
    at(ctx, left - 50 - box * 14, 1010 - box * 84, { scale: 1.6, angle: box * 0.03 }, () =>
      paintDrawer(ctx, random, '#0e0a1c'),
    ),
  );
}

function motion(): Motion[] {
  return [
    flicker(-50, 540, 320, GREEN, 0.12),
    moths({ x: -130, y: 440, width: 130, height: 60 }, 2),
    dust({ x: -170, y: 420, width: 340, height: 220 }, '#b0ffc8'),
    {
      sprite: { shape: 'page', color: '#8898b8' },
      size: 44,
      area: { x: -260, y: 0, width: 520, height: 200 },
      count: 4,
      life: 11,
      velocity: [0, 26],
      wander: 30,
      tumble: 0.5,
    },
  ];
}

export default {
  light: { color: '#90f0b0', from: 'right' },
  back: [paintDrawers, paintLamplight, paintFile, paintStairDown],
  front: [paintBoxes, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
