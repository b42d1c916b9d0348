import { at, fill, glow, haze, linear, oval, radial, repeat, rimmed, slab, stroke, vignette, wash } from '../brush.ts';
import { AMBER, CREAM, fade, GOLD, mix } from '../palette.ts';
import type { Shade } from '../props/books.ts';
import { MOTH_GOLD, paintTag, SEA_BLACK, SEA_DEEP } from '../props/dream.ts';
import { paintHills, paintMist } from '../props/hills.ts';
import { paintRays } from '../props/lighting.ts';
import { fallingPencils, LOST, paintLostThing } from '../props/lost-things.ts';
import { paintCloud, paintStars } from '../props/sky.ts';
import { seeded } from '../random.ts';
import type { Ctx, Frame, Motion, Setting, Sprite } from '../types.ts';

function paintEvening(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 560, '#141c58', '#50489c', '#f08ca0', '#ffd088');
  paintStars(ctx, frame, 260);
  paintRays(ctx, 110, 372, 900, '#ffe8b0', 0.55);
  for (const x of [-640, -200, 560]) paintCloud(ctx, random, x, 300 - x / 9, 440, '#ffe0c0', '#c868a8');
  glow(ctx, 110, 400, 420, '#ff9850', 0.4);
  // The sun is somebody's coat button.
  fill(ctx, oval(110, 372, 104), radial(ctx, 110, 372, 110, '#fffdf0', CREAM, '#ffe6a8'));
  stroke(ctx, oval(110, 372, 82), fade('#e8b060', 0.5), 4);
  for (const x of [88, 132]) for (const y of [346, 390]) fill(ctx, oval(x, y, 11), '#f0c880');
  repeat(Math.round(frame.width / 130), (index) =>
    at(
      ctx,
      random.between(frame.left, frame.right),
      random() * 400,
      { scale: random.between(0.16, 0.36), angle: random() - 0.5 },
      () => paintLostThing(ctx, random, index, ['#c888b8', 0.6]),
    ),
  );
}

function paintDune(ctx: Ctx, frame: Frame, height: (x: number) => number, scale: number, shade: Shade): void {
  const { random, left, right, width } = frame;
  let ridge = `M${left - 20} 1000`;
  for (let x = left - 20; x < right + 20; x += 10) ridge += `L${x} ${height(x)}`;
  const slope = linear(
    ctx,
    0,
    height(0) - 150,
    0,
    height(0) + 120,
    mix(shade[0], '#ffa8a0', 0.3),
    shade[0],
    mix(shade[0], SEA_DEEP, 0.4),
  );
  const strew = (count: number, depth: number, sunk: number): void =>
    repeat(Math.round(count / scale), (index) => {
      const x = random.between(left, right);
      const place = { scale: scale * random.between(0.7, 1.2), angle: random.between(-0.9, 0.9), flip: index % 5 > 2 };
      at(ctx, x, height(x) + (depth * random() + Math.sign(depth) * 22) * scale, place, () =>
        paintLostThing(ctx, random, index, [shade[0], sunk]),
      );
    });
  // Things stick up from behind the crest, so that the dune itself keeps one clean edge.
  strew(width / 40, -1, shade[1]);
  rimmed(ctx, `${ridge}V1000z`, slope, mix(shade[0], '#ffe8b0', 0.7), 0, -3);
  strew(width / 70, 120, shade[1] + 0.2);
  strew(width / 200, 90, shade[1] / 2);
}

function paintDunes(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintHills(ctx, frame, 520, 110, '#e898a0', '#ffd8a0');
  paintDune(ctx, frame, (x) => 470 + 60 * Math.sin(x / 170 + 0.9), 0.45, ['#b878a8', 0.62]);
  at(ctx, -270, 400, { scale: 3.6, angle: 0.22 }, () =>
    paintLostThing(ctx, seeded('glove'), LOST.glove, ['#8858a0', 0.6]),
  );
  at(ctx, 600, 410, { scale: 3.8, angle: 0.3, flip: true }, () =>
    paintLostThing(ctx, random, LOST.shoe, ['#8858a0', 0.6]),
  );
  paintMist(ctx, frame, 590, 130, '#ffc0a0', 0.5);
  paintDune(ctx, frame, (x) => 560 + 70 * Math.cos(x / 190 - 0.4), 0.7, ['#4c5094', 0.38]);
  paintMist(ctx, frame, 740, 130, '#58b0b0', 0.4);
  paintDune(ctx, frame, (x) => 730 + 110 * Math.cos(x / 230), 1.2, ['#183c60', 0.2]);
}

function paintPath(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  const sand = `M${left} 880Q-300 800-110 776Q90 730 20 690Q-10 660 70 632Q30 664 80 690Q160 740 190 780Q340 820 ${right} 880V1000H${left}z`;
  fill(ctx, sand, linear(ctx, 0, 620, 0, 940, '#ffe8b0', '#e0a078', '#484068', SEA_DEEP));
  repeat(16, () =>
    at(ctx, random.between(-300, 300), random.between(810, 870), { scaleY: 0.35, alpha: 0.6 }, () =>
      at(ctx, 0, 0, { angle: random() * 6, scale: 0.7 }, () => paintTag(ctx)),
    ),
  );
  haze(ctx, -40, 800, 110, 22, SEA_BLACK, 0.7);
  at(ctx, -30, 762, { scale: 1.4, angle: -0.05 }, () => paintLostThing(ctx, random, LOST.trunk, [SEA_DEEP, 0.1]));
  at(ctx, -30, 718, { angle: -0.05 }, () => {
    glow(ctx, 0, -10, 80, AMBER, 0.4);
    rimmed(ctx, 'M-36 0q-4-12 10-11L-4-9q4-20 22-14q24 8 20 23z', '#d02c40', '#ffb098', 1, -2);
    fill(ctx, oval(18, -22, 6), CREAM);
  });
  // Twelve birthday cakes that nobody woke up for.
  repeat(12, (index) =>
    at(ctx, 104 - index * 2 - Math.sin(index / 3.6) * 40, 640 + index ** 1.5 * 2.6, { scale: 0.3 + index / 22 }, () => {
      rimmed(ctx, slab(-17, -16, 34, 18, 6), '#c86888', CREAM, 0, -6);
      stroke(ctx, 'M-8-16v-7M0-16v-9M8-16v-7', GOLD);
    }),
  );
}

function paintNearThings(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    repeat(5, (index) =>
      at(
        ctx,
        edge - Math.sign(edge) * index * 56,
        890 + index * 28,
        { scale: 1.9, angle: -Math.sign(edge) * random() },
        () => paintLostThing(ctx, random, index + 3, [SEA_BLACK, 0.92]),
      ),
    );
}

function motion(frame: Frame): Motion[] {
  const { left, width, random } = frame;
  const thing = (kind: number, size: number): Sprite => ({
    paint: (ctx: Ctx): void =>
      at(ctx, 0, -size / 9, { scale: size / 150 }, () => paintLostThing(ctx, random, kind, [MOTH_GOLD, 0.05])),
  });
  const area = { x: left, y: -40, width, height: 260 };
  return [
    fallingPencils(frame),
    { sprite: thing(LOST.umbrella, 250), size: 250, x: -130, y: 150, period: 7, sway: 0.16, bob: 12 },
    { sprite: thing(LOST.umbrella, 160), size: 160, x: 270, y: 130, period: 6, sway: 0.2, bob: 10 },
    ...[LOST.glove, LOST.shoe, LOST.umbrella].map(
      (kind): Motion => ({
        sprite: thing(kind, 100),
        size: 100,
        area,
        count: 4,
        life: 13,
        velocity: [4, 22],
        wander: 22,
        tumble: kind === LOST.umbrella ? 0 : 0.3,
      }),
    ),
  ];
}

export default {
  light: { color: '#ffdc98', from: 'right' },
  back: [paintEvening, paintDunes, paintPath],
  front: [paintNearThings, vignette],
  motion,
} satisfies Setting;
