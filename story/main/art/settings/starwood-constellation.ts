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
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, NAVY, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { elbowRoom, faceSpots, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { paintLoneTower } from '../../../art/props/school.ts';
import { paintCloud, paintGalaxy, paintSky, paintStar, twinkles } from '../../../art/props/sky.ts';
import { paintSpellRing } from '../props/spell-ring.ts';

const LIGHT: Light = { color: '#d8ecff', from: 'right' };
const RAISED = { pose: 'cast', wand: true, light: LIGHT } as const;
/** Each of them, with the color of their light and the star that it becomes. */
// biome-ignore format: a table
const CASTERS = [
  { ...RAISED, look: 'ilyra', emotion: 'awed', facing: 'right', x: -306, y: 776, scale: 0.72, color: '#7cf0c0', star: [-290, 250] },
  { ...RAISED, look: 'cassian', emotion: 'determined', facing: 'left', x: 318, y: 780, scale: 0.72, color: '#ff8a8a', star: [280, 170] },
  { ...RAISED, look: 'mira', emotion: 'happy', facing: 'right', x: -212, y: 860, scale: 0.78, color: '#ffb060', star: [-160, 110] },
  { ...RAISED, look: 'luna', emotion: 'happy', facing: 'left', x: 216, y: 860, scale: 0.8, color: '#b4c4ff', star: [150, 290] },
  { ...RAISED, look: 'octavio', emotion: 'awed', facing: 'right', x: -46, y: 874, scale: 0.84, color: null, star: [10, 170] },
] as const;

interface Caster extends PlacedFigure {
  color: string;
  star: [x: number, y: number];
}

function castersIn(frame: Frame): Caster[] {
  const room = elbowRoom(frame);
  return CASTERS.map(({ x, scale, color, star, ...caster }) => ({
    ...caster,
    x: x * room,
    scale: scale * room ** 0.4,
    color: color ?? frame.magic.color,
    star: [star[0] * room ** 1.5, star[1]],
  }));
}

/** The sixth star, which nobody on the roof put there. */
function sleeperIn({ right }: Frame): [x: number, y: number] {
  return [200 + right * 0.36, 430];
}

function paintHeights(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 760, ['#060a30', '#0e1a60', '#1a3890', '#4a58bc', '#d898d8']);
  paintGalaxy(ctx, random, 0, 240, -0.3);
  paintGalaxy(ctx, random, 0, 300, -0.4);
  across(frame, 300, (x) => paintCloud(ctx, random, x, 690 + random() * 30, 520, '#f0d0fc', '#6a60c4'));
  for (const [x, scale] of [
    [-790, 1.3],
    [-630, 0.95],
    [620, 0.9],
    [800, 1.2],
  ] as const)
    paintLoneTower(ctx, random, x, 900, scale, '#4a48a8');
  paintStar(ctx, ...sleeperIn(frame), 8, '#ffd8e8');
  across(frame, 340, (x) => paintCloud(ctx, random, x + 90, 850, 640, '#a8a0ec', '#35308c'));
  wash(ctx, frame, 820, 1000, '#28247800', '#282478', NAVY, INK);
}

function paintRoof(ctx: Ctx, frame: Frame): void {
  const half = 480 * elbowRoom(frame);
  rimmed(ctx, oval(0, 880, half + 30, 148), radial(ctx, 0, 790, half, '#7868b8', '#1c1850'), '#8a90e0', 0, -3);
  const parapet = `M${-half} 860A${half} 132 0 0 1 ${half} 860`;
  stroke(ctx, parapet, '#282468', 44);
  repeat(15, (merlon, share) => {
    const [x, y] = [Math.sin(share * 2.6 - 1.3) * half, 858 - Math.cos(share * 2.6 - 1.3) * 116];
    rimmed(ctx, slab(x - 27, y - 62, 54, 66, 5), linear(ctx, 0, y - 60, 0, y, '#484494', '#242060'), '#c8c8f8', 0, -3);
    if (merlon % 2) lantern(ctx, x, y - 82, 0.46);
  });
  lightPool(ctx, 0, 800, half, 110, '#786030');
  at(ctx, 0, 840, { scaleY: 0.16, alpha: 0.5 }, () => paintSpellRing(ctx, half * 0.8, frame.magic));
  fill(ctx, oval(96, 812, 34, 8), SILVER);
  repeat(5, (index) => rimmed(ctx, oval(80 + index * 8, 808 - (index % 2) * 6, 10, 4), '#b87848', GOLD, 0, -2));
}

function paintNewStars(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const casters = castersIn(frame);
  glow(ctx, 0, 210, 420, '#4a7cff', 0.2);
  additive(ctx, () => {
    for (const caster of casters) {
      const { color } = caster;
      const [x, y] = caster.star;
      const tip = reachOf(caster);
      const curve: Curve = [tip.x, tip.y, tip.x * 0.8, 430, x, y + 170, x, y];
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
      paintStar(ctx, x, y, caster.look === 'octavio' ? 48 : 32, color);
    }
    const [ilyra, cassian, mira, luna, octavio] = casters.map(({ star }) => star);
    stroke(ctx, `M${octavio} ${mira} ${ilyra} ${octavio} ${luna} ${cassian}z`, CREAM, 2.5);
  });
}

function paintCasters(ctx: Ctx, frame: Frame): void {
  const casters = castersIn(frame);
  paintFigures(ctx, frame, casters, '#141858');
  for (const caster of casters) {
    const { x, y } = reachOf(caster);
    paintStar(ctx, x, y, 15, caster.color);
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
    { ...flicker(...sleeperIn(frame), 90, ROSE, 0.8), period: 5, flicker: 1 },
    ...castersIn(frame).map(({ star: [x, y], color }): Motion => ({ ...flicker(x, y, 200, color), period: 3.4 })),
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
  spots: (frame) => {
    const [x, y] = sleeperIn(frame);
    // Raised, to keep Cassian's head out of the shot.
    return { ...faceSpots(castersIn(frame)), sixthLight: { x, y: y - 75, size: 160 } };
  },
} satisfies Setting;
