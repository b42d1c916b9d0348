import { across, at, fill, glow, oval, slab, stroke, vignette, wash } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, GOLD, INK, mix } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Light, type Motion, type Setting } from '#art/types.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { paintGarland, paintTent } from '../../../art/props/fair.ts';
import { fireflies, paintGrass } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { elbowRoom, paintFigures } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintSky } from '../../../art/props/sky.ts';
import { timber } from '../props/joinery.ts';
import { noticeBoard } from '../props/notices.ts';
import { fallingStars, paintStarfall } from '../props/starfall.ts';

const LIGHT: Light = { color: '#ffe0b0', from: 'left' };
const NOTES = ['#ffd870', '#ff9cb8', '#98e8c8', '#a8d0ff', '#ffb880', '#dcb8ff'] as const;

const ROBES = ['#683070', '#304888', '#883850', '#286068'] as const;

function paintLawn(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 620, ['#0c1040', '#202878', '#4840a8', '#a058b8', '#ffa8a8']);
  paintStarfall(ctx, frame, 260);
  paintHills(ctx, frame, 610, 90, '#6850b0', '#e098c0');
  paintSchool(ctx, -520, 610, 0.7, { distance: 0.25 });
  paintForest(ctx, frame, 640, 80, '#383088', '#b078c0');
  wash(ctx, frame, 630, HEIGHT, '#588080', '#285850', '#0c1428');
  for (const [x, color] of [
    [500, '#c42c6c'],
    [740, '#2a7c9c'],
  ] as const)
    paintTent(ctx, x, 660, 0.85, color);
  lightPool(ctx, 0, 760, 620, 200, '#c89040');
}

function paintBoard(ctx: Ctx, frame: Frame): void {
  glow(ctx, 0, 400, 480, AMBER, 0.4);
  for (const side of [-1, 1]) {
    timber(ctx, frame.random, [side * 220, 720, side * 200, 240], 20, '#683c44', GOLD);
    paintGarland(ctx, side * 250, 200, side * Math.max(frame.right + 30, 640), 270, 15);
  }
  at(ctx, 0, 370, { scale: 1.2, angle: -0.025 }, () => noticeBoard(ctx, frame.random, NOTES, true));
  for (const [bottom, scale, shade] of [
    [730, 0.95, 0.3],
    [800, 1.2, 0.1],
  ] as const)
    across(frame, 60 * scale, (x) => {
      const { random } = frame;
      const [robe, y] = [mix(random.pick(ROBES), '#584078', shade), bottom + random.between(-8, 14)];
      if (random() < 0.45)
        at(ctx, x, y, { scale, flip: x > 0 }, () => {
          stroke(ctx, 'M14-118q22-30 20-84', robe, 13);
          fill(ctx, slab(22, -236, 26, 32), random.pick(NOTES));
          fill(ctx, oval(34, -205, 7), mix(robe, '#ffd8a8', 0.55));
        });
      bystander(ctx, random, x, y, scale, robe, '#ffd8a8');
    });
}

function paintFriends(ctx: Ctx, frame: Frame): void {
  const room = elbowRoom(frame) ** 0.5;
  const all = { wand: false, light: LIGHT, scale: 1.12 } as const;
  paintFigures(
    ctx,
    frame,
    [
      {
        ...all,
        look: 'pell',
        pose: 'handOnHeart',
        emotion: 'tender',
        facing: 'right',
        x: -285 * room,
        y: 860,
        scale: 1.02,
      },
      {
        ...all,
        look: 'cassian',
        pose: 'stand',
        gesture: 'wave',
        emotion: 'happy',
        facing: 'left',
        x: 275 * room,
        y: 872,
      },
      { ...all, look: 'octavio', pose: 'reach', emotion: 'happy', facing: 'right', x: -150, y: 896 },
      { ...all, look: 'mira', pose: 'reach', emotion: 'laughing', facing: 'left', x: 142, y: 896 },
      { ...all, look: 'luna', pose: 'handOnHeart', emotion: 'laughing', facing: 'left', x: 0, y: 912, scale: 1.2 },
    ],
    '#281850',
  );

  paintGrass(ctx, frame, 980, INK, 60);
}

export default {
  light: LIGHT,
  back: [paintLawn, paintBoard],
  front: [paintFriends, vignette],
  motion: (frame: Frame): Motion[] => [
    fallingStars(frame, 120),
    fireflies(frame),
    ...NOTES.slice(0, 3).map(
      (color): Motion => ({
        sprite: { shape: 'page', color },
        size: 24,
        area: { x: frame.left, y: 200, width: frame.width, height: 260 },
        count: 4,
        life: 7,
        velocity: [14, 24],
        wander: 22,
        tumble: 1,
      }),
    ),
  ],
} satisfies Setting;
