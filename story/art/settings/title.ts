import { at, fill, haze, linear, oval, repeat, rimmed, slab, sparkle, stroke, vignette, within } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker, lantern } from '../props/candle.ts';
import { fireflies, paintFerns, paintGrass } from '../props/foliage.ts';
import { driftingMist, paintHills } from '../props/hills.ts';
import { paintMoon } from '../props/moon.ts';
import { paintForest, paintPine } from '../props/pine.ts';
import { paintRoad } from '../props/road.ts';
import { paintSchool } from '../props/school.ts';
import { BIRD, paintCloud, paintGalaxy, paintSky, paintStar, twinkles } from '../props/sky.ts';
import { paintWater } from '../props/water.ts';

interface View {
  /** Where the school's crag meets the lake. */
  x: number;
  shore: number;
  scale: number;
}

/** Wide screens keep their left for the logo and the menu; tall ones keep their top and their foot. */
function viewOf({ right }: Frame): View {
  return right > 500
    ? { x: right * 0.38, shore: 750, scale: Math.min(1, right / 760) }
    : { x: 8, shore: 566, scale: 0.56 };
}

function inView(ctx: Ctx, frame: Frame, draw: () => void): void {
  const { x, shore, scale } = viewOf(frame);
  at(ctx, x, shore, { scale }, draw);
}

function paintHeavens(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const { x, shore, scale } = viewOf(frame);
  paintSky(ctx, frame, shore, ['#070724', '#111048', '#261a74', '#52299a', '#b458b0']);
  paintGalaxy(ctx, random, x - 420, 150, -0.36);
  inView(ctx, frame, () => {
    haze(ctx, 0, -90, 820, 260, '#ff92c4', 0.7);
    paintMoon(ctx, 50, -385, 268);
    repeat(7, (index) =>
      at(
        ctx,
        120 + index * 19 + random() * 14,
        random.between(-610, -550) + index * 6,
        { scale: random.between(0.35, 0.7), angle: random() - 0.6 },
        () => fill(ctx, BIRD, '#2a1c68'),
      ),
    );
    paintCloud(ctx, random, 470, -400, 380, '#f6dcff', '#6a46b8');
    paintCloud(ctx, random, -690, -150, 620, '#9a68cc', '#54309c');
    paintCloud(ctx, random, -270, -190, 520, '#ffd6ee', '#9354bc');
    paintCloud(ctx, random, 370, -165, 640, '#ffd6ee', '#9354bc');
  });
  paintHills(ctx, frame, shore - 20, 170 * scale, '#4c3098', '#b468bc');
  paintHills(ctx, frame, shore, 90 * scale, '#33237e', '#8a52b0');
  paintForest(ctx, frame, shore, 60 * scale, '#281c6c', '#5a389c');
}

function paintCrag(ctx: Ctx): void {
  const random = seeded('crag');
  repeat(12, (span) => {
    const x = 250 + span * 70;
    fill(ctx, `M${x} 0V-104h71V0h-10v-56a25 32 0 0 0-50 0V0z`, linear(ctx, 0, -104, 0, 0, '#1d1458', '#3d2886'));
    stroke(ctx, `M${x} -104h71`, '#c0a8f0', 1.5);
    lantern(ctx, x, -113, 0.15);
  });
  paintSchool(ctx, -6, -126, 0.92, { rim: '#fff0f4', air: '#0d0930', distance: 0.22 });
  const rock = 'M-370 0l50-26 22-36 36-10 16-34Q0-114 250-106l18 30 30 14 14 36L370 0z';
  rimmed(ctx, rock, linear(ctx, 0, -110, 0, 0, '#150e42', '#2c1d6c'), '#9a82dc', 0, -2);
  within(ctx, rock, () =>
    repeat(46, () => {
      const facet = `M${random.between(-340, 340)} ${random.between(-112, -30)}l22 6 8 30-10 60-6-58z`;
      fill(ctx, facet, random.pick(['#8a70d81f', '#09051640']));
    }),
  );
  haze(ctx, -6, -96, 110, 40, AMBER, 0.4);
  repeat(34, (step, share) => {
    const [x, y] = [Math.sin(share * 7) * (22 + share * 36) - 6, share * 98 - 102];
    fill(ctx, slab(x - 13, y, 26, 1.8, 1), mix(GOLD, '#9a64b0', share));
    if (step % 7 === 6) lantern(ctx, x + 18, y - 8, 0.13);
  });
  for (const x of [-104, 128]) {
    repeat(12, () => {
      const fall = `M${x + random() * 9} -92q4 10 ${random.between(-6, 9)} 92`;
      stroke(ctx, fall, linear(ctx, 0, -92, 0, 0, '#b4c8ff20', '#e4e0ff70'), 1.4);
    });
    haze(ctx, x + 6, -2, 46, 16, SILVER, 0.7);
  }
  repeat(40, (index, share) => {
    const reach = random.between(170, 360);
    const y = Math.min(2, Math.max(-96 + share * 110, reach - 350));
    paintPine(ctx, random, index % 2 ? reach : -reach, y, random.between(56, 104), '#150f46', '#b4aaf4');
  });
}

function paintLake(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const water = { top: viewOf(frame).shore, far: '#8a54bc', near: '#120d3c', glint: '#d9b8ff' };
  paintWater(ctx, frame, water, () =>
    inView(ctx, frame, () =>
      at(ctx, 0, 0, { scaleY: 0.42 }, () => {
        haze(ctx, 50, -330, 460, 420, '#ffeaf4', 1);
        paintCrag(ctx);
      }),
    ),
  );
  inView(ctx, frame, () => {
    paintCrag(ctx);
    haze(ctx, -260, 70, 260, 90, '#ffd0f0', 0.6);
    haze(ctx, -260, 0, 340, 30, '#e0a8ec', 0.55);
    haze(ctx, 340, -4, 340, 34, '#e0a8ec', 0.55);
    repeat(190, (index) => {
      const y = 8 + random() * 210;
      const spread = (random() - random()) * (index % 3 ? 200 + y : 50);
      const color = index % 3 ? '#ffeefa' : GOLD;
      fill(
        ctx,
        oval(spread + (index % 3 ? 50 : 0), y, random.between(4, 12 + y / 6), 0.6 + y / 160),
        fade(color, random() * 0.8),
      );
    });
  });
}

const OCTAVIO =
  'M-13 0v-13q-16 0-33-9Q-26-44-19-80q2-12 14-15q-11-5-12-17l-7-7 7-1-4-13 10 5 2-14 8 10 8-11 2 12 11-5-3 12 5 3-5 5q0 16-11 21q8 2 12 6l20-18 6 7q-8 16-24 26Q22-40 27-15q-7 3-15 3v9l5 3H3v-12h-7V0z';
const LUNA =
  'M-10 0v-11q-16-1-30-9Q-22-40-16-70q-10 4-20-2q16-6 17-30q0-26 19-26q18 0 18 22q0 10-5 15q6 4 9 14l17-6 2 8q-9 8-21 10Q22-36 28-14q-8 3-17 3v8l5 3H3v-11h-6V0z';

/** The two of them from behind. They are drawn here so that the first screen need not load the figure rig. */
function paintChildren(ctx: Ctx): void {
  at(ctx, -34, 0, {}, () => {
    stroke(ctx, 'M40-104l20-30', '#2a1430', 2.5);
    rimmed(ctx, OCTAVIO, linear(ctx, -30, 0, 30, -20, '#0b0828', '#232478'), '#ffe9c8', 2, -1.2);
    fill(ctx, 'M-11-96q10 5 21 0l2 7q-12 6-22 1q-14 14-38 8l6-5-7-5q22 4 38-6z', '#e0a050');
    stroke(ctx, 'M-6-76q-4 34-16 58M8-72q2 30 0 56', '#4a4cb455', 1.5);
    paintStar(ctx, 61, -136, 14);
  });
  at(ctx, 46, 3, {}, () => {
    stroke(ctx, 'M38-75l26-24', '#2a1430', 2.5);
    rimmed(ctx, LUNA, linear(ctx, -30, -70, 30, -30, '#120828', '#5c2272'), '#ffeaff', 2, -1.2);
    fill(ctx, 'M-17-104q2-21 17-21q16 1 15 20q0 14-12 22q0 22-20 38q8-20 6-38q-8-8-6-21z', '#0d0824');
    repeat(3, (index) => fill(ctx, sparkle(-3 - index * 3.5, -82 + index * 12, 4), SILVER));
    paintStar(ctx, 65, -100, 12, '#a9c4ff');
  });
}

function paintHillPath(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  inView(ctx, frame, () => {
    const hill = 'M-1900-30Q-1100-10-720 90Q-480 128-300 118Q-150 116-70 170Q120 270 900 230V900H-1900z';
    repeat(16, (_, share) =>
      paintPine(
        ctx,
        random,
        -640 - share * 1000,
        126 - share * 120,
        random.between(130, 210) + share * 190,
        '#120d3c',
        '#4e449e',
      ),
    );
    rimmed(ctx, hill, linear(ctx, 0, 90, 0, 330, '#1a1248', '#0b0722'), '#8f78d8', 1, -2);
    paintRoad(
      ctx,
      random,
      { far: [-270, 120], near: [-420, 330], wind: -50, half: 230 },
      '#c8a0d8',
      '#4a3488',
      '#0b072200',
    );
    haze(ctx, -262, 128, 150, 20, GOLD, 0.3);
    repeat(110, () => {
      const x = random.between(-700, -90);
      const y = 128 + Math.max(0, x + 190) * 0.4 + random() ** 2 * 90;
      const [lean, tall] = [random.between(-9, 9), random.between(8, 30)];
      if (Math.abs(x + 290) < 70) return;
      stroke(ctx, `M${x} ${y}q0 ${-tall / 2} ${lean} ${-tall}`, '#1f1655', 2);
      if (tall > 23) paintStar(ctx, x + lean, y - tall, 3.5, '#8fb0ff');
    });
    at(ctx, -280, 130, { scale: 1.08 }, () => paintChildren(ctx));
  });
}

function paintNearPines(ctx: Ctx, frame: Frame): void {
  paintPine(ctx, frame.random, frame.right + 30, 1040, 660, INK, '#6a5cc0');
  paintPine(ctx, frame.random, frame.left - 30, 1040, 900, INK, '#2c2470');
  paintGrass(ctx, frame, 985, INK, 60);
  paintFerns(ctx, frame);
  // No caption lies over this picture, so the lake can keep its light.
  at(ctx, 0, 0, { alpha: 0.45 }, () => vignette(ctx, frame));
}

function titleMotion(frame: Frame): Motion[] {
  const { x, shore, scale } = viewOf(frame);
  const glitter = { x: x - 90 * scale, y: shore + 14, width: 420 * scale, height: 130 * scale };
  return [
    twinkles(frame, 300),
    fireflies(frame),
    driftingMist(x - 220 * scale, shore - 10),
    driftingMist(x + 280 * scale, shore - 30),
    flicker(x - 251 * scale, shore - 17 * scale, 130 * scale, GOLD),
    flicker(x - 160 * scale, shore + 25 * scale, 110 * scale, '#a9c4ff'),
    { sprite: { shape: 'sparkle', color: CREAM }, size: 14, additive: true, area: glitter, count: 10, life: 3 },
  ];
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintHeavens, paintLake, paintHillPath],
  front: [paintNearPines],
  motion: titleMotion,
} satisfies Setting;
