import {
  at,
  cutout,
  fill,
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
  within,
} from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Light, type Motion, type Setting } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { paintGrass } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { driftingMist, paintHills, paintMist } from '../../../art/props/hills.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { column } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintRoad, type Road, roadAt } from '../../../art/props/road.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { absence } from '../props/absence.ts';
import { timber } from '../props/joinery.ts';
import { notice, scraps } from '../props/notices.ts';

const LIGHT: Light = { color: '#e4e4f0', from: 'right' };
const ROAD: Road = { far: [170, 520], near: [40, 1000], wind: 40, half: 380 };
const GRAY = '#9094ac';

function paintDawn(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 540, '#343854', '#686c8c', '#a8a8bc', '#e4d8d4');
  for (const [x, y] of [
    [-420, 150],
    [260, 240],
    [700, 130],
  ] as const)
    paintCloud(ctx, random, x, y, 560, '#b8b8cc', '#686c8c');
  haze(ctx, 190, 490, 300, 120, CREAM, 0.7);
  paintHills(ctx, frame, 520, 70, '#9498b4', '#d0ccd4');
  paintForest(ctx, frame, 540, 56, '#787c9c', '#b8b8c8');
  wash(ctx, frame, 530, HEIGHT, '#8c90a8', '#484c68', '#181830');
  paintRoad(ctx, random, ROAD, '#e8e0dc', '#a8a4b8', '#585470');
  for (const [x, y, height] of [
    [330, 580, 170],
    [440, 630, 290],
    [590, 670, 400],
    [780, 720, 520],
  ] as const)
    paintPine(ctx, random, x, y, height, '#404464', '#a8acc4');
}

function paintBlankSchool(ctx: Ctx, frame: Frame): void {
  at(ctx, -225 * elbowRoom(frame) ** 1.5, 610, { scale: 0.86 }, () => {
    paintSchool(ctx, 0, 0, 1, { air: '#70748c', distance: 0.72, rim: '#d8d8e4' });
    for (const torn of [
      'M-196-200l6-130 34-110 40 106 4 122-22-10-16 18-22-14z',
      'M84-250l2-100 40-116 36 118 4 86-26 16-20-14-16 18z',
      'M-70-130l36-14 30 12 44-16 14 50-10 44 8 40-50-8-34 14-42-12 10-52z',
    ]) {
      cutout(ctx, torn, '#dcd8e0', 6);
      absence(ctx, torn);
      within(ctx, torn, () => repeat(24, (line) => stroke(ctx, `M-220 ${-line * 20}h440`, '#8898c044', 1)));
    }
  });
  paintMist(ctx, frame, 620, 70, '#c0c0d0', 0.5);
}

function paintLuna(ctx: Ctx): void {
  const { x, y } = roadAt(ROAD, 0.42);
  at(ctx, x + 24, y, { scale: 0.27 }, () => {
    haze(ctx, -50, 4, 220, 26, INK, 0.4);
    at(ctx, -140, -10, { angle: -0.25 }, () => lunasTrunk(ctx));
    stroke(ctx, 'M-84-66L-20-120', '#24102c', 6);
    paintFigure(ctx, { look: 'luna', pose: 'slump', emotion: 'sad', facing: 'right', wand: false, light: LIGHT });
  });
  haze(ctx, x, y - 30, 130, 90, '#c0c0d0', 0.3);
}

function paintGates(ctx: Ctx, frame: Frame): void {
  for (const side of [-1, 1])
    at(ctx, side * 345 * elbowRoom(frame) ** (side > 0 ? 1 : 1.9), 880, { flip: side < 0 }, () => {
      for (let x = 50; x < frame.right; x += 28) {
        stroke(ctx, `M${x}-90v-170m0 40h28`, '#181830', 4);
        fill(ctx, sparkle(x, -262, 12), '#181830');
      }
      rimmed(ctx, slab(0, -100, frame.right, 110), '#282840', GRAY, 0, -4);
      at(ctx, -40, 0, { flip: true, scale: 0.6, scaleY: 0.9 }, () => paintGateLeaf(ctx));
      column(ctx, 0, 12, 76, 440, '#303048', GRAY, -1);
      lantern(ctx, 0, -462, 0.8, null);
    });
  timber(ctx, frame.random, [-20, 890, -16, 620], 14, '#383048', GRAY);
  rimmed(ctx, 'M-70 606l54-22 54 22v118H-70z', '#28383c', GRAY, 2, -2);
  at(ctx, -16, 662, { scale: 1.5, angle: 0.02 }, () => notice(ctx, frame.random, '#ffffff'));
}

/** The rig has no back view, so he is cut out here. */
function paintOctavio(ctx: Ctx, frame: Frame): void {
  at(ctx, -170, 920, { scale: 1.15 }, () => {
    haze(ctx, -10, 0, 110, 16, INK, 0.8);
    for (const x of [-30, 6]) rimmed(ctx, slab(x, -40, 25, 40, 8), '#483030', GRAY, 2, 0);
    const robe = linear(ctx, -60, 0, 60, 0, '#181c50', '#303c90');
    rimmed(ctx, 'M-30-196Q-46-120-58-30Q0-14 58-30Q46-120 30-196z', robe, '#b8c0e8', 2.5, 0);
    stroke(ctx, 'M-55-39Q0-24 55-39', '#b89858', 2.5);
    stroke(ctx, 'M0-120v92M-20-130l-10 90M20-130l10 90', fade(INK, 0.3), 2);
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        fill(ctx, oval(52, -92, 8, 10), '#c8a090');
        rimmed(ctx, 'M26-196q24 4 28 40l10 56q-12 8-26 0l-8-56z', '#242c74', '#8890c8', flip ? -1 : 2, 0);
        fill(ctx, oval(48, -238, 8, 11), '#c8a090');
      });
    rimmed(ctx, 'M-34-208q34 8 68 0q6 12-2 20q-20 8-40 6l-4 66-24-4 6-66q-10-10-4-22z', '#c09038', '#f0d8a0', 2, -1);
    stroke(ctx, 'M-32-166l21 3M-33-148l21 3M-34-130l21 3', '#885828', 4);
    const hair =
      'M-30-210l-14-12-2-24-18-10 14-10-16-22 22 2-6-30 26 14 8-32 18 26 22-26 4 30 28-12-8 28 20 4-18 18 12 14-16 6-2 24-14 12-8-4-10 10-12-8-12 8-10-10z';
    rimmed(ctx, hair, radial(ctx, 10, -276, 80, '#283068', '#101030'), '#a8b0e0', 2.5, -1.5);
    stroke(
      ctx,
      'M4-272q-20 8-30 34M4-272q2 26-6 48M4-272q22 10 26 36M4-272q-12-14-26-16M4-272q12-14 26-14',
      '#404c9088',
      2,
    );
  });
  paintGrass(ctx, frame, 965);
}

export default {
  light: LIGHT,
  back: [paintDawn, paintBlankSchool, paintLuna, paintGates],
  front: [paintOctavio, vignette],
  motion: (frame: Frame): Motion[] => [
    driftingMist(160, 600, '#d0d0dc'),
    driftingMist(-400, 700, '#b0b0c4'),
    scraps(frame, 380),
  ],
} satisfies Setting;
