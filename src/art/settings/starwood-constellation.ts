import {
  across,
  additive,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
} from '../brush.ts';
import { CREAM, fade, INK } from '../palette.ts';
import { flicker } from '../props/candle.ts';
import { paintActors, reachOf } from '../props/people.ts';
import { along, type Curve } from '../props/roots.ts';
import { paintSchool } from '../props/school.ts';
import { paintCloud, paintGalaxy, paintSky, paintStar, twinkles } from '../props/sky.ts';
import { paintSpellRing } from '../props/spell-ring.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '../types.ts';

const LIGHT: Light = { color: '#d8ecff', from: 'right' };
const RAISED = { pose: 'cast', wand: true, light: LIGHT } as const;
/** Each of them, with the color of their light and the star that it becomes. */
const CASTERS = [
  {
    ...RAISED,
    look: 'ilyra',
    emotion: 'awed',
    facing: 'right',
    x: -290,
    y: 822,
    scale: 0.68,
    color: '#7cf0c0',
    star: [-250, 270],
  },
  {
    ...RAISED,
    look: 'cassian',
    emotion: 'determined',
    facing: 'left',
    x: 306,
    y: 830,
    scale: 0.7,
    color: '#ff8a8a',
    star: [250, 280],
  },
  {
    ...RAISED,
    look: 'mira',
    emotion: 'happy',
    facing: 'right',
    x: -200,
    y: 884,
    scale: 0.76,
    color: '#ffb060',
    star: [-150, 130],
  },
  {
    ...RAISED,
    look: 'luna',
    emotion: 'happy',
    facing: 'left',
    x: 180,
    y: 880,
    scale: 0.78,
    color: '#b4c4ff',
    star: [160, 124],
  },
  {
    ...RAISED,
    look: 'octavio',
    emotion: 'awed',
    facing: 'right',
    x: -50,
    y: 858,
    scale: 0.82,
    color: null,
    star: [0, 200],
  },
] as const;

function paintHeights(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 760, ['#060a30', '#0e1a60', '#1a3890', '#4a58bc', '#d898d8']);
  paintGalaxy(ctx, random, 0, 240, -0.3);
  paintGalaxy(ctx, random, 0, 300, -0.4);
  across(frame, 300, (x) => paintCloud(ctx, random, x, 690 + random() * 30, 520, '#f0d0fc', '#6a60c4'));
  for (const x of [-640, 660]) paintSchool(ctx, x, 1010, 1.1, { air: '#4a48a8', distance: 0.2 });
  across(frame, 340, (x) => paintCloud(ctx, random, x + 90, 810, 640, '#a8a0ec', '#35308c'));
}

function paintRoof(ctx: Ctx, frame: Frame): void {
  repeat(13, (_, share) => {
    const x = Math.sin(share * 2.6 - 1.3) * 470;
    const y = 900 - Math.cos(share * 2.6 - 1.3) * 110;
    rimmed(ctx, slab(x - 30, y - 62, 60, 90, 5), linear(ctx, 0, y - 60, 0, y, '#2e307c', '#181850'), '#a8b8f8', 0, -3);
  });
  rimmed(ctx, oval(0, 900, 500, 118), radial(ctx, 0, 820, 460, '#5058b0', '#12103a'), '#6a70c8', 0, -3);
  at(ctx, 0, 872, { scaleY: 0.2, alpha: 0.4 }, () => paintSpellRing(ctx, 370, frame.magic));
}

function paintNewStars(ctx: Ctx, { random, magic }: Frame): void {
  glow(ctx, 0, 210, 420, '#4a7cff', 0.4);
  additive(ctx, () => {
    for (const caster of CASTERS) {
      const color = caster.color ?? magic.color;
      const [x, y] = caster.star;
      const tip = reachOf(caster);
      const curve: Curve = [tip.x, tip.y, 0, 470, 0, y + 110, x, y];
      for (const [width, alpha] of [
        [26, 0.07],
        [12, 0.18],
        [4, 0.8],
      ] as const)
        stroke(ctx, `M${tip.x} ${tip.y}C${curve.slice(2)}`, fade(color, alpha), width);
      repeat(50, () => {
        const mote = along(curve, random());
        fill(
          ctx,
          sparkle(mote.x + random.between(-16, 16), mote.y + random.between(-12, 12), random.between(1, 6)),
          color,
        );
      });
      haze(ctx, x, y, 150, 110, color, 0.25);
      repeat(6, (index) => {
        const angle = index * 1.05 + random();
        const [leafX, leafY] = [
          x + Math.cos(angle) * random.between(60, 110),
          y + Math.sin(angle) * random.between(50, 80),
        ];
        stroke(ctx, `M${x} ${y}L${leafX} ${leafY}`, fade(color, 0.35), 1.2);
        paintStar(ctx, leafX, leafY, random.between(6, 11), color);
      });
      paintStar(ctx, x, y, caster.color ? 32 : 48, color);
    }
    stroke(ctx, 'M-250 270L-150 130L0 200L160 124L250 280', fade(CREAM, 0.8), 2.5);
  });
}

function paintCasters(ctx: Ctx, frame: Frame): void {
  paintActors(ctx, frame, CASTERS, '#141858');
  for (const caster of CASTERS) {
    const { x, y } = reachOf(caster);
    paintStar(ctx, x, y, 15, caster.color ?? frame.magic.color);
  }
  across(frame, 150, (x) => rimmed(ctx, slab(x - 52, 946 - (x / 130) ** 2, 104, 200, 6), INK, '#35388c', 0, -2));
}

export default {
  light: LIGHT,
  back: [paintHeights, paintRoof, paintNewStars],
  front: [paintCasters, vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame),
    ...CASTERS.map(
      ({ star: [x, y], color }): Motion => ({ ...flicker(x, y, 200, color ?? frame.magic.color), period: 3.4 }),
    ),
    {
      sprite: { shape: frame.magic.particle, color: frame.magic.color },
      size: 24,
      area: { x: -90, y: 380, width: 180, height: 180 },
      count: 18,
      life: 4,
      velocity: [0, -55],
      wander: 16,
    },
  ],
} satisfies Setting;
