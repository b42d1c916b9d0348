import { arch, at, fill, glow, haze, linear, oval, repeat, rimmed, stroke, vignette, wash } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { AMBER, CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Light, type Motion, type Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { paintGrass } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { driftingMist, paintHills, paintMist } from '../../../art/props/hills.ts';
import { suitcase } from '../../../art/props/luggage.ts';
import { column } from '../../../art/props/masonry.ts';
import { paintFigures } from '../../../art/props/people.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintRoad } from '../../../art/props/road.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintGalaxy, paintSky, paintStar, twinkles } from '../../../art/props/sky.ts';
import { timber } from '../props/joinery.ts';
import { fallingStars, paintStarfall } from '../props/starfall.ts';

const LIGHT: Light = { color: '#e8ecff', from: 'left' };
const GATES = { x: -230, y: 560 };
const CART = { x: 150, y: 760 };

function paintValley(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 560, ['#080c34', '#182468', '#3840a0', '#8068c0', '#e8b0c8']);
  paintGalaxy(ctx, random, 200, 200, -0.4);
  paintStarfall(ctx, frame, 320);
  paintHills(ctx, frame, 540, 100, '#5c54b0', '#c0a0d8');
  paintSchool(ctx, GATES.x, 505, 0.5, { distance: 0.3 });
  paintForest(ctx, frame, 562, 70, '#38388c', '#a090d0');
  wash(ctx, frame, 556, HEIGHT, '#484890', '#202058', '#0c0c28');
  paintRoad(
    ctx,
    random,
    { far: [GATES.x, GATES.y], near: [520, 1000], wind: 40, half: 860 },
    '#f0d8e0',
    '#9888c8',
    '#484080',
  );
  glow(ctx, GATES.x, GATES.y - 34, 120, AMBER, 0.7);
  at(ctx, GATES.x, GATES.y, { scale: 0.2 }, () => {
    fill(ctx, arch(0, 0, 330, 440), linear(ctx, 0, -440, 0, 0, fade(GOLD, 0.3), CREAM));
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        at(ctx, -190, 0, {}, () => paintGateLeaf(ctx));
        column(ctx, 220, 0, 70, 420, '#281b5e', GOLD, -1);
        lantern(ctx, 220, -470, 1.1);
      });
  });
  at(ctx, GATES.x, GATES.y + 8, { scale: 0.2 }, () =>
    paintFigure(ctx, {
      look: 'luna',
      pose: 'reach',
      emotion: 'determined',
      facing: 'right',
      wand: false,
      light: LIGHT,
    }),
  );
  paintMist(ctx, frame, 600, 60, '#a898e0', 0.3);
  for (const [x, y, height] of [
    [20, 600, 190],
    [-400, 610, 230],
    [130, 620, 260],
    [300, 640, 350],
    [-490, 680, 380],
    [470, 690, 470],
    [-640, 760, 560],
    [700, 740, 600],
  ] as const)
    paintPine(ctx, random, x, y, height);
}

function paintTurnip(ctx: Ctx, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () => {
    fill(ctx, 'M0-14q-18-14-12-30q10 8 12 22q2-20 14-24q2 20-14 32z', '#488868');
    fill(
      ctx,
      'M0-17C28-17 24 14 4 18L0 30-4 18C-24 14-28-17 0-17z',
      linear(ctx, -4, -17, 4, 18, '#a848a8', '#d8a0d0', '#fcf0e8', '#b8a8c8'),
    );
  });
}

function paintCart(ctx: Ctx, { random }: Frame): void {
  at(ctx, CART.x, CART.y, {}, () => {
    haze(ctx, 120, 140, 420, 36, INK, 0.8);
    const pony =
      'M330-30q60-24 130-14q30-20 44-66l4-24 12 18q26 14 48 58q-8 18-26 8l-20-10q-4 50-22 84l14 56-6 56h-16l2-52-22-46q-50 12-84 0l-8 46 10 52h-18l-20-54 2-50q-14-10-16-30q-10 40-26 56q-4-70 26-88z';
    rimmed(ctx, pony, linear(ctx, 0, -130, 0, 140, '#d0c0d8', '#9888b8', '#484070'), SILVER, -1, -3);
    repeat(14, () => fill(ctx, oval(random.between(340, 450), random.between(-28, 14), 4), fade(SILVER, 0.3)));
    stroke(ctx, 'M508-112Q494-66 460-46M328-28q-22 20-20 74', '#403060', 13);
    stroke(ctx, 'M474-58q30 24 26 58M540-90l-8 26', '#783840', 8);
    fill(ctx, oval(528, -94, 3), INK);
    stroke(ctx, 'M220 10L470-16M250-100Q400-40 540-70', '#785050', 4);
    rimmed(
      ctx,
      'M180-40q-4-90 36-110a24 24 0 0 1-4-34l-20-4 26-10q14-34 38-2l24 12-22 4a24 24 0 0 1-8 36q30 30 24 108z',
      '#201840',
      '#a8a8e8',
      -2,
      -2,
    );
    repeat(4, (row) =>
      repeat(7 - row, (turnip) =>
        paintTurnip(ctx, 20 + row * 16 + turnip * 32, -44 - row * 24, random.between(-0.8, 0.8)),
      ),
    );
    for (const y of [-30, -4]) timber(ctx, random, [0, y, 260, y], 25, '#805058', SILVER);
    timber(ctx, random, [-210, 20, 264, 20], 24, '#98645c', SILVER);
    at(ctx, 110, 56, {}, () => {
      repeat(6, (spoke) => at(ctx, 0, 0, { angle: spoke * 0.524 + 0.2 }, () => stroke(ctx, 'M-80 0H80', '#a87868', 7)));
      stroke(ctx, oval(0, 0, 84), '#201830', 18);
      stroke(ctx, oval(0, 0, 79), '#b88870', 9);
      rimmed(ctx, oval(0, 0, 17), '#483040', SILVER, -2, -2);
    });
    stroke(ctx, 'M250-30v-170h36', '#201830', 5);
    lantern(ctx, 286, -168, 0.55);
  });
}

function paintPassenger(ctx: Ctx, frame: Frame): void {
  paintFigures(
    ctx,
    frame,
    [
      {
        look: 'octavio',
        pose: 'seated',
        emotion: 'sad',
        facing: 'left',
        wand: false,
        light: LIGHT,
        x: CART.x - 44,
        y: CART.y + 92,
        scale: 1.15,
      },
    ],
    '#201850',
  );
  at(ctx, CART.x - 164, CART.y + 9, { scale: 0.58 }, () => suitcase(ctx));
  const thread = `M${CART.x - 164} ${CART.y - 60}C-150 790-110 590 ${GATES.x + 17} ${GATES.y - 22}`;
  for (const [width, alpha] of [
    [12, 0.08],
    [6, 0.18],
    [1.8, 1],
  ] as const)
    stroke(ctx, thread, fade('#f4f8ff', alpha), width);
  paintStar(ctx, CART.x - 164, CART.y - 60, 9, SILVER);
  if (frame.right > 640) paintPine(ctx, frame.random, frame.left + 30, 1010, 900, INK, '#453a94');
  paintGrass(ctx, frame, 960);
}

export default {
  light: LIGHT,
  back: [paintValley, paintCart],
  front: [paintPassenger, vignette],
  motion: (frame: Frame): Motion[] => [
    fallingStars(frame, 160),
    twinkles(frame, 260),
    flicker(CART.x + 286, CART.y - 168, 170),
    driftingMist(-300, 660),
  ],
} satisfies Setting;
