import { at, cutout, fill, haze, linear, oval, repeat, rimmed, slab, sparkle, stroke, vignette } from '../brush.ts';
import { CREAM, fade, GOLD, INK, mix } from '../palette.ts';
import { bookcase, bookPile, openBook } from '../props/books.ts';
import { lantern } from '../props/candle.ts';
import { bystander } from '../props/crowd.ts';
import { boardFloor } from '../props/floor.ts';
import { paintLeaves } from '../props/foliage.ts';
import { paintHills } from '../props/hills.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { stoneWall } from '../props/masonry.ts';
import { paintWriting } from '../props/scribble.ts';
import { paintCloud } from '../props/sky.ts';
import { table } from '../props/table.ts';
import { flask } from '../props/tableware.ts';
import { archedWindow, lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const CHALK = '#e0f4ec';
const SHADOW = '#2c2860';

function paintView(ctx: Ctx, frame: Frame): void {
  haze(ctx, 250, 250, 170, 170, '#fff0b0', 0.9);
  paintCloud(ctx, frame.random, 60, 290, 220, '#ffffff', '#f8d8e0');
  paintHills(ctx, frame, 450, 90, '#98b0e0', '#e8ecd8');
  paintHills(ctx, frame, 520, 50, '#68b098', '#a8d898');
  at(ctx, 62, 596, { scale: 0.95 }, () => {
    const glass = 'M-84 0v-34q10-22 44-24q0-46 40-52q40 6 40 52q34 2 44 24V0z';
    fill(ctx, glass, linear(ctx, -60, 0, 40, -100, '#186070', '#38a8a8', '#b8f8e8'));
    stroke(
      ctx,
      `${glass}M-84-34H84M-40 0v-58h80V0M-16 0v-58q0-40 16-52q16 12 16 52V0M-62 0v-52M62 0v-52M0-110v-16`,
      '#f8fff8',
      2,
    );
  });
  for (const x of [-30, 180, 260]) paintLeaves(ctx, frame.random, x, 590, 44, ['#3c8878', '#58a880']);
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 730, '#2c2c6c', '#54589c', '#58508c');
  boardFloor(ctx, frame, 730, '#6c4c70', '#20142c', 200);
  lightPool(ctx, 130, 360, 520, 600, '#b08838');
  lightShaft(ctx, 150, 140, 280, -330, 900, 460, '#ffc878', 0.24);
  archedWindow(ctx, 130, 620, 310, 570, '#58508c', ['#58a0e8', '#b8e0f8', '#fff0d0', '#fff0d0'], () =>
    paintView(ctx, frame),
  );
  for (const y of [120, 190, 260, 320])
    paintLeaves(ctx, frame.random, 270 + y / 7, y, 40, ['#28585c', '#40806c', '#78b070']);
  bookcase(ctx, frame.random, 440, 740, 220, 560, 7, [SHADOW, 0.45]);
  archedWindow(ctx, 850, 620, 220, 500, '#58508c', ['#58a0e8', '#b8e0f8', '#fff0d0']);
  fill(ctx, 'M500 174h70l-28-16v-14h-14v14z', '#b88850');
  rimmed(ctx, oval(535, 106, 40), '#3c68a8', CHALK, -3, -2);
  stroke(ctx, 'M510 64a48 48 0 1 0 50 84', GOLD, 4);
  fill(ctx, sparkle(526, 96, 12) + sparkle(550, 120, 7) + sparkle(520, 124, 5), GOLD);
  for (const x of [-620, -420, -220]) lantern(ctx, x, 96 + (x % 30), 0.6, null, 90);
}

function paintBlackboard(ctx: Ctx, { random }: Frame): void {
  at(ctx, -70, 160, { angle: -0.02 }, () => {
    ctx.transform(1, 0.04, 0, 1, 0, 0);
    cutout(ctx, slab(-620, 0, 620, 300, 14), '#a06c58');
    fill(ctx, slab(-608, 12, 596, 276, 6), linear(ctx, -600, 0, 0, 0, '#101c38', '#1c4050'));
    repeat(12, () => haze(ctx, random.between(-520, -100), random.between(50, 250), 80, 24, CHALK, 0.07));
    for (const radius of [30, 62, 96]) stroke(ctx, oval(-130, 126, radius, radius * 0.9, 0.4), fade(CHALK, 0.5), 1.5);
    stroke(ctx, 'M-236 126H-24M-130 24v204', fade(CHALK, 0.25), 1.2);
    for (const x of [-130, -450]) {
      let figure = 'M';
      repeat(7, (star) => {
        const [starX, starY] = [x - 84 + star * 27, random.between(50, 190)];
        figure += ` ${starX} ${starY}`;
        fill(ctx, sparkle(starX, starY, random.between(8, 15)), star % 3 ? CHALK : GOLD);
      });
      stroke(ctx, figure, fade(CHALK, 0.8), 1.6);
    }
    repeat(9, (phase, share) => {
      const x = phase * 32 - 300;
      stroke(ctx, oval(x, 256, 11), fade(CHALK, 0.6), 1.2);
      fill(ctx, `M${x} 245a11 11 0 0 1 0 22q${22 - share * 44} -11 0-22z`, CHALK);
    });
    paintWriting(ctx, random, { x: -326, y: 30, width: 90, height: 190 }, 22, fade(CHALK, 0.7));
    paintWriting(ctx, random, { x: -580, y: 200, width: 240, height: 70 }, 22, fade(CHALK, 0.6));
    stroke(ctx, 'M-626 302H6', '#c89068', 9);
    stroke(ctx, 'M-60 294h16m-50 0h12', CREAM, 5);
  });
}

function paintDesks(ctx: Ctx, { random, left }: Frame): void {
  repeat(3, (tier) => {
    const [end, y, scale] = [-270 + tier * 110, 570 + tier * 66, 0.8 + tier * 0.14];
    const wood = mix('#6c548c', '#502c4c', tier / 2);
    at(ctx, end, y, { scale }, () => {
      ctx.transform(1, 0.05, 0, 1, 0, 0);
      for (let x = 0; x * scale + end > left; x -= 150) {
        if (x < 0 && random() < 0.7) bystander(ctx, random, x - 70, -4, 1, mix(wood, SHADOW, 0.7), GOLD, true);
        fill(ctx, `M${x} 0q-22 40 0 104h-152V0z`, mix(wood, INK, 0.25));
        rimmed(ctx, slab(x - 134, 22, 110, 62, 12), mix(wood, INK, 0.4), wood, -2, 2);
        rimmed(ctx, `M${x + 10} 8l-12-22h-152V8z`, mix(wood, GOLD, 0.4), wood, 0, 6);
        if (random() < 0.4) bookPile(ctx, random, x - 100, -4, 2, [wood, 0.3], 0.5);
        else at(ctx, x - 70, -10, { scale: 0.32, scaleY: 0.16 }, () => openBook(ctx, random, '#35708a'));
        rimmed(ctx, oval(x - 22, random.between(-70, -20), 9, 12), '#e8c8b0', CREAM, 3, -2);
        fill(ctx, `M${x - 32}-14h20l-7 10 4 4h-14l4-4z`, '#6878c8');
      }
    });
  });
  table(ctx, 440, 700, 300, 110, '#603850', GOLD);
  bookPile(ctx, random, 520, 686, 4, [SHADOW, 0.3], 0.8);
  rimmed(ctx, 'M340 662c22-12 22 26 0 24c-22 2-22-36 0-24z', '#c83848', GOLD, -2, -2);
}

function paintSunlight(ctx: Ctx): void {
  lightShaft(ctx, 130, 520, 300, -110, 920, 460, '#ffc878', 0.2);
  lightPool(ctx, -40, 780, 420, 190, '#a07028');
  repeat(4, (pane) =>
    at(ctx, -60 + (pane % 2) * 150 - Math.floor(pane / 2) * 60, 812 + Math.floor(pane / 2) * 40, {}, () =>
      fill(ctx, 'M0 0h136L84 34H-56z', fade(GOLD, 0.3)),
    ),
  );
}

function paintFrontRow(ctx: Ctx, { left, right, random }: Frame): void {
  bookPile(ctx, random, left + 20, 1010, 4, [INK, 0.88], 2);
  flask(ctx, right - 40, 1010, 2.4, INK);
  for (const y of [0, 60, 130]) paintLeaves(ctx, random, right - 20 + y / 6, y, 90 - y / 3, [INK, '#101c30']);
}

function paintDart(ctx: Ctx): void {
  fill(ctx, 'M-34 6L32-16 16 4 28 14z', CREAM);
  fill(ctx, 'M-34 6L16 4l2 16z', '#b8a0c8');
}

function motion(): Motion[] {
  return [
    dust({ x: -180, y: 300, width: 420, height: 440 }, GOLD, 28),
    { sprite: { paint: paintDart }, size: 72, x: -90, y: 96, period: 11, drift: 90, bob: 18, sway: 0.2 },
    { sprite: { shape: 'sparkle', color: CREAM }, size: 50, x: 84, y: 498, period: 3, flicker: 0.8, additive: true },
    {
      sprite: { shape: 'leaf', color: '#e8b858' },
      size: 18,
      area: { x: 60, y: 200, width: 190, height: 160 },
      count: 4,
      life: 7,
      velocity: [-8, 26],
      tumble: 1,
    },
  ];
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintRoom, paintBlackboard, paintDesks, paintSunlight],
  front: [paintFrontRow, vignette],
  motion,
} satisfies Setting;
