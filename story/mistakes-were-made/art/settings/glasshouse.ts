import {
  across,
  arch,
  at,
  fill,
  haze,
  linear,
  oval,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintFerns, paintFrond } from '../../../art/props/foliage.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { paintMoonflower, paintShutFlower, paintVine } from '../../../art/props/moonflowers.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintSky, twinkles } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { absence } from '../props/absence.ts';
import { benchLantern, glove, ladder, mintTub, treacleAndCap, troddenEnvelope } from '../props/garden-things.ts';
import { CRACKS, HOLE, wrappedStone } from '../props/glasshouse-clues.ts';
import { timber } from '../props/joinery.ts';
import toolRack from '../things/tool-rack.ts';

const PANE = { x: 0, y: 556 };
const BENCH = 690;
const STONE = { x: 96, y: 812 };

const MINT = { x: 270, y: 730 };
const ENVELOPE = { x: -160, y: 826 };

function ladderAt(frame: Frame): number {
  return 290 * elbowRoom(frame);
}

function isDay({ scenery }: Frame): boolean {
  return scenery.includes('mmNoNight');
}

/** The night that comes back for a lie is a wet one, and the flowers will not open for it. */
function isWrongNight({ scenery }: Frame): boolean {
  return scenery.includes('mmWrongNight');
}

function toolsAt(frame: Frame): number {
  return 250 * elbowRoom(frame) ** 1.2;
}

function paintOutside(ctx: Ctx, frame: Frame): void {
  const day = isDay(frame);
  if (day) {
    wash(ctx, frame, 0, 500, '#687088', '#989cb0', '#c8c8d0');
    absence(ctx, oval(0, 130, 62), 2, 0.25);
  } else if (isWrongNight(frame)) wash(ctx, frame, 0, 500, '#100c1c', '#2c2038', '#60403c');
  else {
    paintSky(ctx, frame, 500, ['#080c34', '#102060', '#204888', '#5088b0']);
    paintMoon(ctx, 0, 130, 62);
    // A day short of full.
    fill(ctx, 'M0 68a62 62 0 0 0 0 124a53 62 0 0 1 0-124z', '#5860b0cc');
  }
  paintSchool(ctx, -470, 470, 0.45, { air: day ? '#a8acbc' : '#305898', distance: day ? 0.8 : 0.5 });
  paintForest(ctx, frame, 484, 90, day ? '#808898' : '#183868', day ? '#b8bcc8' : '#5088b0');
  wash(ctx, frame, 480, 760, day ? '#e0e4ec' : '#b8d0f0', day ? '#f4f4f8' : '#e0ecff', '#c0cce4');
  const { random } = frame;
  repeat(Math.round(frame.width), () =>
    stroke(
      ctx,
      `M${random.between(frame.left, frame.right)} ${random.between(486, 680)}l${random.between(-1, 1)} -3`,
      random.pick(['#ffffff', '#a0b4cc']),
      0.7,
    ),
  );
  at(ctx, PANE.x, PANE.y, {}, () => {
    const groove = 'M20-28Q6-10-2 16T-34 80h24Q2 50 11 20T27-27q-3-5-7-1z';
    stroke(ctx, groove, '#ffffff', 6);
    fill(ctx, groove, linear(ctx, -14, 0, 18, 10, '#70889c', '#98b4b4', '#d0e0e0'));
    stroke(ctx, 'M22-26Q9-8 2 18T-26 80M24-22Q13-4 7 19T-18 80', '#60888088', 0.7);
    repeat(36, (crumb, share) =>
      fill(
        ctx,
        oval(
          23 - share * 40 + (crumb % 2 ? 1 : -1) * random.between(6, 9 + share * 8),
          share * 100 - 28,
          random.between(0.6, 1.5),
        ),
        '#a8bcd0',
      ),
    );
    for (const [x, y, angle] of [
      [-30, -38, 0],
      [4, -42, 2],
      [38, -38, 4],
      [44, -22, 1],
      [-46, -14, 3],
      [12, -14, 5],
      [34, 2, 2.4],
      [24, -48, 0.6],
      [52, 16, 4],
      [-44, 18, 1.6],
    ] as const)
      at(ctx, x, y, { scale: 0.85 + y / 150, scaleY: 0.5 + y / 300 }, () =>
        at(ctx, 0, 0, { angle }, () => {
          fill(ctx, 'M-9 5L-2-9 11 7z', linear(ctx, -9, -9, 9, 7, '#e8ffff', '#48a8c8'));
          stroke(ctx, 'M-9 5L-2-9 11 7z', '#286888', 0.7);
        }),
      );
  });
}

function paintGlass(ctx: Ctx, frame: Frame): void {
  const { left, width } = frame;
  const day = isDay(frame);
  const iron = day ? '#404c58' : '#0c2038';
  at(ctx, PANE.x, PANE.y, {}, () => {
    const tint = day ? '#405860' : '#082850';
    ctx.fillStyle = linear(ctx, 0, -300, 0, -60, fade(tint, 0.05), fade(tint, day ? 0.55 : 0.72));
    ctx.fill(new Path2D(`M${left} ${-PANE.y}h${width}v760H${left}z${HOLE}`), 'evenodd');
    stroke(ctx, HOLE + CRACKS, '#f0ffff', 1.4);
  });
  across(frame, 184, (x) => {
    const rib = `M${x + 92} 640V330Q${x + 92} 110 ${(x + 92) * 0.62} -10`;
    stroke(ctx, rib, iron, 9);
    at(ctx, -2.5, 0, {}, () => stroke(ctx, rib, fade(SILVER, 0.35), 1.5));
    stroke(ctx, arch(x, 478, 184, 190), iron, 4);
    if (x) stroke(ctx, `M${x - 50} 590l60-84m-34 88l44-60`, fade(SILVER, 0.1), 9);
  });
  stroke(ctx, `M${left} 478h${width}M${left} 290h${width}M${left} 70Q0-20 ${-left} 70`, iron, 7);
  within(ctx, slab(left, 636, width, 120, 0), () =>
    stoneWall(ctx, frame, 750, day ? '#585868' : '#1c2c50', day ? '#585868' : '#1c2c50'),
  );
  wash(ctx, frame, 632, 646, day ? '#a8acb8' : '#6898b8', iron);
  flagFloor(ctx, frame, 748, day ? '#74788c' : '#305078', '#101028');
  if (day) return;
  if (isWrongNight(frame)) {
    repeat(width / 6, () =>
      stroke(ctx, `M${left + frame.random() * width} ${frame.random() * 600}l-5 26`, fade(SILVER, 0.3), 1.2),
    );
    return;
  }
  lightShaft(ctx, 0, 150, 130, 0, 900, 620, '#a8d8ff', 0.13);
  lightPool(ctx, 0, 780, 400, 150, '#7098a8');
}

function paintVines(ctx: Ctx, frame: Frame): void {
  const day = isDay(frame);
  const [green, flower] = day || isWrongNight(frame) ? ['#486058', paintShutFlower] : ['#185858', paintMoonflower];
  const room = elbowRoom(frame);
  for (const side of [-1, 1]) {
    paintVine(
      ctx,
      frame.random,
      [side * 390 * room, 760, side * 460 * room, 300, side * 300 * room, 190, side * 110, 60],
      0.95,
      green,
      6,
      flower,
    );
    paintVine(
      ctx,
      frame.random,
      [side * 760, 790, side * 700, 500, side * 880, 240, side * 560, 70],
      1.15,
      green,
      6,
      flower,
    );
    for (const x of [470, 690]) {
      repeat(5, (frond) => paintFrond(ctx, side * x, 730, 130, frond * 0.45 - 0.9, green));
      at(ctx, side * x, 756, {}, () => paintPot(ctx));
    }
  }
  paintVine(
    ctx,
    frame.random,
    [-330 * room, 640, -220 * room, 520, -330 * room, 400, -170 * room, 330],
    0.7,
    green,
    3,
    flower,
  );
}

function paintPot(ctx: Ctx): void {
  const clay = linear(ctx, -36, 0, 36, 0, '#c88068', '#985050', '#583048');
  fill(ctx, 'M-33-20L-24 32q24 7 48 0l9-52z', clay);
  rimmed(ctx, slab(-38, -34, 76, 17, 4), clay, '#e8b8a0', 0, -2);
}

function paintTools(ctx: Ctx, frame: Frame): void {
  at(ctx, toolsAt(frame), 390, {}, () => {
    for (const x of [-84, 84]) timber(ctx, frame.random, [x, 372, x, -78], 15, '#403848', SILVER);
    at(ctx, 0, 0, { scale: 1.1 }, () => toolRack(ctx));
  });
  at(ctx, -ladderAt(frame), 500, {}, () => ladder(ctx, 540));
  haze(ctx, MINT.x, MINT.y + 54, 70, 12, INK, 0.8);
  at(ctx, MINT.x, MINT.y, { scale: 0.7 }, () => mintTub(ctx));
}

function paintBench(ctx: Ctx, frame: Frame): void {
  table(ctx, -24, BENCH, 340, 96, '#685060', SILVER);
  at(ctx, -134, BENCH - 52, { scale: 0.56 }, () => benchLantern(ctx));
  at(ctx, 92, BENCH - 38, { scale: 0.44 }, () => treacleAndCap(ctx));
  for (const x of [-150, 110]) haze(ctx, x, 796, 64, 11, INK, 0.8);
  stroke(ctx, 'M-172 736l-10 60M-150 736v52M-128 736l10 60', '#b08868', 7);
  rimmed(ctx, oval(-150, 733, 38, 10), '#a07858', '#e0b888', 0, -5);
  rimmed(ctx, slab(72, 734, 76, 62), '#987850', '#d8b888', 0, -3);
  stroke(ctx, 'M72 755h76M72 775h76M83 734v62M137 734v62', '#584028', 2);
  haze(ctx, -20, 816, 76, 14, INK, 0.8);
  at(ctx, -20, 776, { scale: 1.2, scaleY: -1.15 }, () => paintPot(ctx));
  haze(ctx, STONE.x, STONE.y + 20, 50, 9, INK, 0.8);
  stroke(ctx, `M${STONE.x - 33} ${STONE.y + 25}c-24-8 0-40 40-60s60 0 90-30`, '#288060', 2);
  at(ctx, STONE.x + 44, STONE.y + 20, { scale: 0.3, angle: 1.3 }, () => glove(ctx));
  at(ctx, STONE.x, STONE.y, { scale: 0.36 }, () => wrappedStone(ctx, frame.writing.note));
  at(ctx, ENVELOPE.x, ENVELOPE.y, { scale: 0.46, scaleY: 0.3, angle: 0.1 }, () => troddenEnvelope(ctx));
}

export default {
  light: { color: '#d8ecff', from: 'left' },
  back: [paintOutside, paintGlass, paintVines, paintTools, paintBench],
  front: [(ctx: Ctx, frame: Frame): void => paintFerns(ctx, frame), vignette],
  motion: (frame: Frame): Motion[] =>
    isDay(frame)
      ? [dust({ x: -300, y: 200, width: 600, height: 400 }, SILVER, 12)]
      : [
          twinkles(frame, 260),
          {
            sprite: { shape: 'moth', color: CREAM },
            size: 30,
            area: { x: -340, y: 60, width: 680, height: 200 },
            count: 9,
            life: 7,
            scatter: 14,
            wander: 30,
          },
        ],
  spots: (frame: Frame): Record<string, Spot> => ({
    pot: { x: -20, y: 742, size: 90 },
    pane: { ...PANE, size: 125 },
    stone: { x: STONE.x + 14, y: STONE.y + 4, size: 110 },
    tools: { x: toolsAt(frame), y: 390, size: 185 },
    lantern: { x: -134, y: BENCH - 54, size: 100 },
    cap: { x: 96, y: BENCH - 34, size: 90 },
    envelope: { ...ENVELOPE, size: 90 },
    mint: { ...MINT, size: 115 },
    ladder: { x: -ladderAt(frame), y: 330, size: 150 },
  }),
} satisfies Setting;
