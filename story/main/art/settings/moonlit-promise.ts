import { at, fill, glow, haze, linear, oval, repeat, slab, sparkle, stroke, vignette, within } from '#art/brush.ts';
import { AMBER, CREAM, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { paintGarland, paintMeteor, paintPaperLantern, paintTent } from '../../../art/props/fair.ts';
import { fireflies, paintGrass, paintLeaves } from '../../../art/props/foliage.ts';
import { driftingMist, paintHills } from '../../../art/props/hills.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { faceSpots, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud, paintSky, paintStar, twinkles } from '../../../art/props/sky.ts';
import { paintRipples, paintWater } from '../../../art/props/water.ts';

const LIGHT: Light = { color: '#fff0f4', from: 'right' };
const WALKING = { pose: 'reach', emotion: 'happy', wand: false, light: LIGHT, scale: 0.92 } as const;
const OCTAVIO: PlacedFigure = { ...WALKING, look: 'octavio', facing: 'right', x: -84, y: 668 };
const LUNA: PlacedFigure = { ...WALKING, look: 'luna', emotion: 'wry', facing: 'left', x: 84, y: 668 };
const SHORE = 790;

function deckAt(x: number): number {
  return 664 + 150 * (1 - Math.exp(-((x / 620) ** 2)));
}

function paintNight(ctx: Ctx, frame: Frame): void {
  const { random, left } = frame;
  paintSky(ctx, frame, SHORE, ['#0c0c3c', '#1e1c74', '#4034a4', '#8058c4', '#eca0d4']);
  paintMoon(ctx, 50, 380, 310);
  paintCloud(ctx, random, 440, 590, 560, '#ffe4f4', '#8a60c8');
  paintCloud(ctx, random, -420, 230, 400, '#d8c4fc', '#4a38a8');
  for (const x of [-700, -520, -330, 480, 690])
    at(ctx, x, random.between(90, 300), {}, () => paintMeteor(ctx, 150, SILVER));
  paintHills(ctx, frame, 760, 110, '#6a50b4', '#d8a0dc');
  const fair = Math.max(left + 70, -600);
  paintSchool(ctx, fair - 20, 640, 0.42, { distance: 0.3 });
  fill(ctx, oval(fair - 200, 790, 460, 156), '#35246f');
  glow(ctx, fair, 640, 260, AMBER, 0.4);
  repeat(5, (index) => paintTent(ctx, fair + 70 - index * 84, 672, 0.3, index % 2 ? '#2a7c9c' : '#c42c6c'));
  paintGarland(ctx, fair - 270, 594, fair + 70, 594, 5);
  repeat(16, () =>
    paintPaperLantern(ctx, fair + random.between(-260, 90), random.between(330, 570), random.between(2, 6), AMBER),
  );
  paintForest(ctx, frame, SHORE, 70, '#45349a', '#b888d4');
}

function paintBridge(ctx: Ctx, { random }: Frame): void {
  const edge = (drop: number): string =>
    `M${Array.from({ length: 121 }, (_, step) => `${step * 20 - 1200} ${deckAt(step * 20 - 1200) + drop}`)}`;
  for (let x = -1200; x <= 1200; x += 24) {
    const post = x % 240 === 0 && x !== 0;
    stroke(ctx, `M${x} ${deckAt(x)}v${post ? -104 : -76}`, '#241a60', post ? 13 : 3);
    if (post) lantern(ctx, x, deckAt(x) - 122, 0.44, x < 0 ? GOLD : '#b4c8ff');
    else fill(ctx, sparkle(x, deckAt(x) - 42, 11), '#241a60');
  }
  stroke(ctx, edge(-79), SILVER, 6);
  stroke(ctx, edge(-76), '#241a60', 8);
  const span = 'M-250 850C-230 670 230 670 250 850';
  const stone = `${edge(0)}V850H250C230 670-230 670-250 850H-1200z`;
  fill(ctx, stone, linear(ctx, 0, 660, 0, 850, '#2e2274', '#150f40'));
  within(ctx, stone, () => {
    repeat(220, () =>
      fill(
        ctx,
        slab(random.between(-1000, 1000), 670 + Math.floor(random() * 11) * 17, 34, 14, 5),
        random.pick(['#b9a6ee12', '#09051630']),
      ),
    );
    stroke(ctx, span, '#45369a', 46);
    stroke(ctx, span, '#d8c0f8', 5);
  });
  stroke(ctx, edge(2), '#6a58c0', 9);
  for (const x of [-400, -330, 310, 380, 560, -620])
    paintLeaves(ctx, random, x, deckAt(x) + 26, 36, ['#110c38', '#262268', '#44449a']);
}

function paintRiver(ctx: Ctx, frame: Frame): void {
  paintWater(ctx, frame, { top: SHORE, far: '#c8a0e8', near: '#241a68', glint: CREAM });
  haze(ctx, 20, 850, 240, 120, CREAM, 0.9);
  at(ctx, 0, 850 * 1.7, { scaleY: -0.7, alpha: 0.6 }, () => paintBridge(ctx, frame));
  paintBridge(ctx, frame);
  for (const [x, y] of [
    [-130, 826],
    [-50, 862],
    [110, 840],
    [-330, 890],
    [-520, 876],
  ] as const) {
    paintRipples(ctx, x, y + 8, 36, CREAM);
    paintPaperLantern(ctx, x, y, 9, x % 20 ? AMBER : '#ff8fb8');
  }
}

function paintPair(ctx: Ctx, frame: Frame): void {
  paintFigures(ctx, frame, [LUNA, OCTAVIO], '#2a1c70');
  const { x, y } = reachOf(OCTAVIO);
  haze(ctx, x, y, 50, 50, frame.magic.color, 0.45);
  stroke(ctx, `M${x} ${y}c-30-24 36-40 10-76s-34 4-12-4s20-40 2-64`, '#8a7cd8', 1.6);
  paintStar(ctx, x, y - 150, 15, frame.magic.color, frame.magic.color);
}

function paintWillow(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  repeat(Math.round(right / 34), (index) => {
    const x = right - index * 15 + random.between(-6, 6);
    const length = random.between(0.35, 1) * 600 * (1 - (index * 34) / right) ** 1.4 + 40;
    stroke(ctx, `M${x} 0v${length}`, INK, 1.5);
    for (let y = 0; y < length; y += 11)
      fill(ctx, oval(x + (y % 2 ? 5 : -5), y + 8, 3, 12, y % 2 ? -0.4 : 0.4), index % 3 ? '#0e0a2c' : '#241c64');
  });
  paintGrass(ctx, frame, 990, INK, 90);
}

export default {
  light: LIGHT,
  back: [paintNight, paintRiver],
  front: [paintPair, paintWillow, vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame, 200),
    fireflies(frame),
    driftingMist(0, 810),
    {
      sprite: { shape: frame.magic.particle, color: frame.magic.color },
      size: 22,
      area: { x: -170, y: 400, width: 340, height: 220 },
      count: 12,
      life: 6,
      velocity: [0, -14],
      wander: 20,
    },
  ],
  spots: () => faceSpots([LUNA]),
} satisfies Setting;
