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
  wash,
} from '../brush.ts';
import { CREAM, fade, GOLD, INK, NAVY, ROSE, SILVER } from '../palette.ts';
import { flicker } from '../props/candle.ts';
import { paintActors, reachOf } from '../props/people.ts';
import { along, type Curve } from '../props/roots.ts';
import { paintLoneTower } from '../props/school.ts';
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
    x: -300,
    y: 776,
    scale: 0.68,
    color: '#7cf0c0',
    star: [-250, 270],
  },
  {
    ...RAISED,
    look: 'cassian',
    emotion: 'determined',
    facing: 'left',
    x: 310,
    y: 780,
    scale: 0.7,
    color: '#ff8a8a',
    star: [250, 280],
  },
  {
    ...RAISED,
    look: 'mira',
    emotion: 'happy',
    facing: 'right',
    x: -196,
    y: 856,
    scale: 0.76,
    color: '#ffb060',
    star: [-150, 130],
  },
  {
    ...RAISED,
    look: 'luna',
    emotion: 'wry',
    facing: 'left',
    x: 204,
    y: 856,
    scale: 0.78,
    color: '#b4c4ff',
    star: [160, 124],
  },
  {
    ...RAISED,
    look: 'octavio',
    emotion: 'happy',
    facing: 'right',
    x: -20,
    y: 866,
    scale: 0.8,
    color: null,
    star: [0, 200],
  },
] as const;

/** The sixth star, which nobody on the roof put there. */
const SLEEPER = { x: 330, y: 470 };

function paintHeights(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 760, ['#060a30', '#0e1a60', '#1a3890', '#4a58bc', '#d898d8']);
  paintGalaxy(ctx, random, 0, 240, -0.3);
  paintGalaxy(ctx, random, 0, 300, -0.4);
  across(frame, 300, (x) => paintCloud(ctx, random, x, 690 + random() * 30, 520, '#f0d0fc', '#6a60c4'));
  for (const [x, scale] of [
    [-790, 1.3],
    [-570, 0.9],
    [540, 0.8],
    [760, 1.15],
  ] as const)
    paintLoneTower(ctx, random, x, 900, scale, '#4a48a8');
  paintStar(ctx, SLEEPER.x, SLEEPER.y, 8, '#ffd8e8');
  across(frame, 340, (x) => paintCloud(ctx, random, x + 90, 850, 640, '#a8a0ec', '#35308c'));
  wash(ctx, frame, 820, 1000, '#28247800', '#282478', NAVY, INK);
}

function paintRoof(ctx: Ctx, frame: Frame): void {
  repeat(13, (_, share) => {
    const x = Math.sin(share * 2.6 - 1.3) * 470;
    const y = 850 - Math.cos(share * 2.6 - 1.3) * 110;
    rimmed(ctx, slab(x - 30, y - 62, 60, 90, 5), linear(ctx, 0, y - 60, 0, y, '#2e307c', '#181850'), '#a8b8f8', 0, -3);
  });
  fill(ctx, slab(-500, 870, 1000, 130), '#12103a');
  rimmed(ctx, oval(0, 870, 500, 138), radial(ctx, 0, 790, 460, '#5058b0', '#12103a'), '#6a70c8', 0, -3);
  at(ctx, 0, 836, { scaleY: 0.2, alpha: 0.4 }, () => paintSpellRing(ctx, 370, frame.magic));
  fill(ctx, oval(96, 792, 34, 8), SILVER);
  repeat(5, (index) => rimmed(ctx, oval(80 + index * 8, 788 - (index % 2) * 6, 10, 4), '#b87848', GOLD, 0, -2));
}

function paintNewStars(ctx: Ctx, { random, magic }: Frame): void {
  glow(ctx, 0, 210, 420, '#4a7cff', 0.2);
  additive(ctx, () => {
    for (const caster of CASTERS) {
      const color = caster.color ?? magic.color;
      const [x, y] = caster.star;
      const tip = reachOf(caster);
      const curve: Curve = [tip.x, tip.y, tip.x * 0.5, 450, x * 0.2, y + 130, x, y];
      for (const [width, alpha] of [
        [26, 0.07],
        [12, 0.18],
        [3, 0.5],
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
    stroke(ctx, 'M-250 270L-150 130L0 200L160 124L250 280', CREAM, 3.5);
  });
}

function paintCasters(ctx: Ctx, frame: Frame): void {
  paintActors(ctx, frame, CASTERS, '#141858');
  for (const caster of CASTERS) {
    const { x, y } = reachOf(caster);
    paintStar(ctx, x, y, 15, caster.color ?? frame.magic.color);
  }
  across(frame, 150, (x) =>
    at(ctx, x, 960 - (x / 130) ** 2, { angle: -x / 7000 }, () =>
      rimmed(ctx, 'M-80 200V30h34V8l-7-3q4-14 53-20q49 6 53 20l-7 3v22h34V200z', INK, '#35388c', 0, -2),
    ),
  );
}

export default {
  light: LIGHT,
  back: [paintHeights, paintRoof, paintNewStars],
  front: [paintCasters, vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame),
    { ...flicker(SLEEPER.x, SLEEPER.y, 90, ROSE, 0.8), period: 5, flicker: 1 },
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
