import { across, cutout, fill, linear, repeat, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Random, Setting, Spot } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { archway } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { nearTimbers, paneling, timber, wallpaper } from '../props/joinery.ts';
import { jamLift } from '../props/linen-clues.ts';
import { placeThing } from '../props/placed-thing.ts';
import paintChute from '../things/chute-top.ts';
import paintGown from '../things/gown.ts';
import paintMending from '../things/mending.ts';
import paintStool from '../things/stool.ts';
import paintToolbox from '../things/toolbox.ts';

const LAMP = '#ffd090';
const SHEETS = ['#f4ecf4', '#d8d4f0', '#f4dcd8', '#c8dcec'] as const;

function doorAt(frame: Frame): number {
  return 290 * elbowRoom(frame) ** 1.2;
}

function plan(frame: Frame): Record<'chute' | 'lift' | 'gown' | 'toolbox' | 'mending' | 'stool', Spot> {
  const room = elbowRoom(frame);
  return {
    chute: { x: -270 * room, y: 540, size: 170 },
    lift: { x: -80 * room, y: 540, size: 170 },
    gown: { x: 100 * room, y: 440, size: 210 },
    toolbox: { x: -270 * room, y: 750, size: 140 },
    mending: { x: -20, y: 760, size: 120 },
    stool: { x: doorAt(frame) - 30, y: 730, size: 150 },
  };
}

/** Shelves of folded sheets, with their lowest board at `bottom`. */
function paintShelves(ctx: Ctx, random: Random, from: number, to: number, bottom: number, rows: number): void {
  cutout(ctx, slab(from, bottom - rows * 110, to - from, rows * 110), '#281838');
  repeat(rows, (row) => {
    const y = bottom - row * 110;
    for (let x = from + 12; x < to - 88; x += 96)
      repeat(2 + Math.floor(random() * 4), (fold) => {
        const cloth = mix(random.pick(SHEETS), '#483870', 0.3);
        rimmed(
          ctx,
          slab(x + random.between(-3, 3), y - 24 - fold * 17, 84, 17, 8),
          cloth,
          mix(cloth, LAMP, 0.5),
          1,
          -2,
        );
      });
    timber(ctx, random, [from - 8, y, to + 8, y], 14, '#885048', LAMP);
  });
  timber(ctx, random, [from - 14, bottom - rows * 110, to + 14, bottom - rows * 110], 18, '#885048', LAMP);
  for (const x of [from, to]) timber(ctx, random, [x, bottom + 6, x, bottom - rows * 110], 14, '#704048', LAMP);
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const door = doorAt(frame);
  const { chute, lift } = plan(frame);
  wallpaper(ctx, frame, 740, '#282050', '#504070', '#584068');
  paneling(ctx, frame, 640, 742, '#503458', LAMP);
  boardFloor(ctx, frame, 740, '#74506c', '#1c122c', door);
  paintShelves(ctx, random, chute.x - 96, lift.x + 112, 410, 2);
  paintShelves(ctx, random, -880, -580, 740, 5);
  paintShelves(ctx, random, 640, 940, 740, 5);
  archway(ctx, door, 742, 170, 430, '#604068', '#482848', '#b87050', '#ffd090');
  lantern(ctx, door, 440, 0.5, GOLD, 90);
  rimmed(ctx, `M${door + 85} 742V420l46-40V776z`, '#583048', LAMP, -3, 0);
  lightPool(ctx, door - 180, 540, 640, 480, '#a08048');
  fill(
    ctx,
    `M${door - 85} 742h170L${door + 20} 930H${door - 380}z`,
    linear(ctx, 0, 742, 0, 930, fade(LAMP, 0.4), fade(LAMP, 0)),
  );
}

function paintWashing(ctx: Ctx, frame: Frame): void {
  const { left, right, random } = frame;
  stroke(ctx, `M${left} 50H${right}`, '#b89878', 3);
  across(frame, 170, (x) => {
    const drop = random.between(70, 110);
    const cloth = mix(random.pick(SHEETS), '#403070', 0.45);
    rimmed(
      ctx,
      `M${x - 62} 48h124q6 ${drop / 2} 2 ${drop}q-30 14-62 2t-66 4q-4 ${-drop / 2} 2 ${-drop - 6}z`,
      cloth,
      mix(cloth, LAMP, 0.5),
      2,
      2,
    );
    stroke(ctx, `M${x - 30} 54q-4 30 0 ${drop - 10}M${x + 24} 54q6 30 2 ${drop - 16}`, fade(INK, 0.18), 3);
    stroke(ctx, `M${x - 52} 40v20M${x + 52} 40v20`, '#c89060', 6);
  });
}

function paintThings(ctx: Ctx, frame: Frame): void {
  const { chute, lift, gown, toolbox, mending, stool } = plan(frame);
  stroke(ctx, `M${gown.x} 50V${gown.y - 96}`, '#b89878', 2.5);
  for (const [spot, painter] of [
    [chute, paintChute],
    [lift, jamLift],
    [gown, paintGown],
    [toolbox, paintToolbox],
    [mending, paintMending],
    [stool, paintStool],
  ] as const)
    placeThing(ctx, spot, painter);
}

export default {
  light: { color: LAMP, from: 'right' },
  back: [paintRoom, paintThings, paintWashing],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#584068'), vignette],
  motion: (frame: Frame): Motion[] => [
    flicker(doorAt(frame), 440, 200),
    dust({ x: -60, y: 380, width: 400, height: 380 }, CREAM, 20),
  ],
  spots: plan,
} satisfies Setting;
