import { at, cutout, fill, glow, haze, linear, oval, repeat, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { bookcase, bookPile } from '../../../art/props/books.ts';
import { lantern } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { absence } from '../props/absence.ts';
import { framedPicture, nearTimbers, paneling, plankDoor, wallpaper } from '../props/joinery.ts';
import { CRAYON, eightyEight, flatSign, splitKettle } from '../props/kettle-clues.ts';

const SUN = '#ffc070';
const WINDOW = -90;
const KETTLE = { x: -112, y: 634 };
const NOTEBOOK = { x: -16, y: 644 };
const STOOL = 836;
const OVERCOAT = 'M0 0Q-22 4-34 26Q-50 80-48 160l12 2-4 66Q0 240 42 228l-4-66 12-2Q50 80 34 26Q22 4 0 0z';
const HAT = 'M-44 4q0-8 18-9q0-30 14-30q12 6 24 0q14 0 14 30q18 1 18 9Q0 16-44 4z';
const BAG = 'M-48 0q-10-30 2-54l-8-16H54l-8 16q12 24 2 54z';
const FLAT_HAMMERS = [1, 3, 4, 7];

function isFatherGone({ scenery }: Frame): boolean {
  return scenery.includes('mmNoFather');
}

function pianoAt(frame: Frame): number {
  return 60 + 155 * elbowRoom(frame);
}

function hookAt(frame: Frame): number {
  return -325 * elbowRoom(frame);
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  const isGray = isFatherGone(frame);
  wallpaper(ctx, frame, 750, ...(isGray ? ['#202444', '#40486c'] : ['#302058', '#784868']));
  paneling(ctx, frame, 580, 752, isGray ? '#343450' : '#58344c', SUN);
  boardFloor(ctx, frame, 750, isGray ? '#484460' : '#805058', '#1c1028', WINDOW);
  lightPool(ctx, WINDOW, 400, 600, 540, isGray ? '#405068' : '#b88038');
  archedWindow(
    ctx,
    WINDOW,
    560,
    220,
    500,
    '#584068',
    isGray ? ['#485070', '#8890a8', '#b0b4c4'] : ['#585098', '#e890a0', '#ffe0a0'],
    () => {
      if (!isGray) glow(ctx, WINDOW - 40, 450, 170, SUN, 0.55);
      paintCloud(ctx, frame.random, WINDOW + 20, 250, 280, isGray ? '#a0a8bc' : '#ffd0b0', '#686090');
      paintForest(ctx, frame, 560, 80, isGray ? '#586080' : '#985888', isGray ? '#9098b0' : '#f8b890');
      repeat(90, () =>
        stroke(
          ctx,
          `M${WINDOW + frame.random.between(-110, 120)} ${frame.random.between(60, 540)}l-5 22`,
          fade(CREAM, 0.4),
          1,
        ),
      );
    },
  );
  for (const side of [-1, 1])
    drape(ctx, WINDOW + side * 156, 40, -side * 62, 560, isGray ? '#303050' : '#782848', isGray ? '#7880a0' : SUN);
  plankDoor(ctx, hookAt(frame) - 170, 752, 1.1, '#704450', '#503860');
  for (const [x, y] of [
    [pianoAt(frame) - 40, 220],
    [pianoAt(frame) + 110, 250],
  ] as const)
    framedPicture(ctx, x, y, 90, 116, () => {
      fill(ctx, slab(-50, -60, 100, 120), '#d8c0a8');
      repeat(4, (stave) => {
        repeat(5, (line) => stroke(ctx, `M-36 ${stave * 25 - 44 + line * 3}h72`, '#58406888', 0.5));
        repeat(6, (note) =>
          stroke(ctx, `M${note * 12 - 30} ${stave * 25 - frame.random.between(32, 42)}h1.5v-9`, '#403058', 1.3),
        );
      });
    });
  for (const x of [-560, 700]) lantern(ctx, x, 150, 0.6, isGray ? null : GOLD, 130);
  bookcase(ctx, frame.random, 790, 756, 200, 480, 6, ['#281838', 0.5]);
  at(ctx, 670, 780, { angle: 0.1 }, () => {
    rimmed(
      ctx,
      'M0-250c50 0 58 40 40 72q-12 22 8 40C90-80 60-14 0-14S-90-80-48-138q20-18 8-40C-58-210-50-250 0-250z',
      '#884434',
      SUN,
      -3,
      -1,
    );
    stroke(ctx, 'M0 0v-60M0-130V-370q14-14 0-22M-26-140q8 24-4 44M26-140q-8 24 4 44', '#241428', 8);
    stroke(ctx, 'M-3-60V-360M3-60V-360M-14-104h28', '#e8c898', 1);
  });
}

function paintAction(ctx: Ctx): void {
  fill(ctx, slab(-148, -350, 296, 186), linear(ctx, 0, -350, 0, -164, '#a87438', '#402430'));
  repeat(48, (string) => {
    const x = string * 6 - 141;
    stroke(ctx, `M${x} ${-336 + (string % 3) * 7}V-170`, fade(GOLD, 0.55), 0.7);
    fill(ctx, oval(x, -336 + (string % 3) * 7, 1.7), SILVER);
  });
  repeat(10, (hammer) => {
    const x = hammer * 28 - 126;
    stroke(ctx, `M${x} -250v84`, '#d8a870', 4);
    fill(ctx, slab(x - 9, -252, 18, 12), '#b82840');
    rimmed(ctx, `M${x - 12} -248v-36a12 14 0 0 1 24 0v36z`, '#fcf0dc', '#b8a098', 2.5, 0);
    if (FLAT_HAMMERS.includes(hammer)) flatSign(ctx, x - 1, -254, 1.5, true);
  });
  stroke(ctx, 'M-146-206H146', '#a02038', 8);
}

function paintPiano(ctx: Ctx, frame: Frame): void {
  const wood = linear(ctx, -170, 0, 170, 0, '#8c4840', '#482438', '#301830');
  at(ctx, pianoAt(frame), 778, {}, () => {
    haze(ctx, 20, 0, 250, 26, INK, 0.8);
    cutout(ctx, slab(-164, -366, 328, 360, 8), wood);
    rimmed(ctx, slab(-174, -380, 348, 18, 6), wood, SUN, -2, -2);
    paintAction(ctx);
    rimmed(ctx, slab(-130, -106, 260, 76, 10), '#301830', '#784440', 0, 2);
    fill(ctx, 'M-160-166h320l10 26h-340z', CREAM);
    repeat(36, (key, share) => {
      stroke(ctx, `M${share * 320 - 160} -166L${share * 340 - 170} -140`, '#887088', 0.8);
      if (key % 7 !== 0 && key % 7 !== 3) stroke(ctx, `M${share * 320 - 160} -164l${share * 10 - 5} 12`, INK, 4.5);
    });
    rimmed(ctx, slab(-178, -140, 356, 22, 6), wood, SUN, -2, -2);
    for (const x of [-160, 160])
      rimmed(ctx, `M${x - 13}-118h26q-12 20-2 40t-4 62l8 16h-30l8-16q-12-40-2-62t-4-40z`, wood, SUN, -2, 0);
    stroke(ctx, 'M-18-14l-4 10M18-14l4 10', GOLD, 8);
    rimmed(ctx, 'M84-380l16-62h12l16 62z', '#683838', SUN, -2, 0);
    stroke(ctx, 'M106-388l-14-50', GOLD, 2);
    bookPile(ctx, frame.random, -90, -380, 2, ['#382040', 0.3], 0.9);
  });
  at(ctx, pianoAt(frame) - 10, STOOL, {}, () => {
    haze(ctx, 0, 0, 90, 14, INK, 0.8);
    stroke(ctx, 'M-38-54q-10 26-2 54M38-54q10 26 2 54M-42-22h84', '#482438', 9);
    rimmed(ctx, slab(-54, -76, 108, 26, 12), '#982840', '#f89078', -2, -3);
  });
}

function paintBelongings(ctx: Ctx, frame: Frame): void {
  at(ctx, hookAt(frame), 380, {}, () => {
    rimmed(ctx, slab(-50, -22, 100, 20), '#583444', SUN, 0, -2);
    if (isFatherGone(frame)) {
      absence(ctx, OVERCOAT, 1.6, 0.1);
      at(ctx, 0, -28, { angle: -0.15 }, () => absence(ctx, HAT, 1.6, 0.1));
      at(ctx, 6, 400, {}, () => absence(ctx, BAG, 1.6, 0.1));
      stroke(ctx, 'M0-14v22q8 10 14-2', GOLD, 4);
      return;
    }
    rimmed(ctx, OVERCOAT, linear(ctx, -50, 0, 50, 0, '#482c2c', '#8c5c3c'), SUN, 2.5, 0);
    stroke(
      ctx,
      'M-20 12l-6 26L2 76l24-38-6-26M2 76V232M-36 162l4-100M38 162l-4-100M-30 176h20M12 176h20',
      '#301c24',
      2,
    );
    for (const y of [96, 126, 156]) fill(ctx, oval(9, y, 3), '#e0b878');
    at(ctx, 0, -8, { angle: -0.15 }, () => {
      rimmed(ctx, HAT, '#785034', SUN, 2, -2);
      stroke(ctx, 'M-24-8q24 6 48 0', '#301c24', 6);
    });
    at(ctx, 6, 400, {}, () => {
      haze(ctx, 0, 0, 80, 12, INK, 0.8);
      stroke(ctx, 'M-26-60v-26m-5-22v16q5 10 10 0v-16M10-60l14-44h14', SILVER, 3.5);
      stroke(ctx, 'M-6-60l-2-26', CRAYON, 6);
      rimmed(ctx, BAG, linear(ctx, -50, 0, 50, 0, '#482428', '#985838'), SUN, 2, -2);
      stroke(ctx, 'M-46-54H46M-16-46q16 26 32 0', '#d8a050', 3);
    });
  });
}

function paintTable(ctx: Ctx, frame: Frame): void {
  table(ctx, -66, 692, 230, 104, '#784444', SUN);
  haze(ctx, KETTLE.x + 8, 676, 50, 9, INK, 0.7);
  at(ctx, KETTLE.x, KETTLE.y, { scale: 0.56 }, () => splitKettle(ctx));
  at(ctx, NOTEBOOK.x, NOTEBOOK.y, { scale: 0.52, angle: 0.04 }, () => eightyEight(ctx));
  if (isFatherGone(frame)) return;
  lightShaft(ctx, WINDOW, 690, 240, 160, 940, 520, SUN, 0.2);
  lightPool(ctx, 70, 830, 380, 90, '#b87830');
}

export default {
  light: { color: '#ffd0a0', from: 'left' },
  back: [paintRoom, paintPiano, paintBelongings, paintTable],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#604058'), vignette],
  motion: (frame: Frame): Motion[] => [
    {
      sprite: { shape: 'rain', color: CREAM },
      size: 30,
      area: { x: WINDOW - 70, y: 190, width: 160, height: 220 },
      count: 16,
      life: 0.9,
      velocity: [-24, 130],
      alpha: 0.5,
    },
    dust({ x: -160, y: 300, width: 380, height: 400 }, isFatherGone(frame) ? SILVER : GOLD, 16),
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    piano: { x: pianoAt(frame) - 20, y: 510, size: 190 },
    kettle: { ...KETTLE, size: 110 },
    notebook: { ...NOTEBOOK, size: 90 },
    coat: { x: hookAt(frame), y: 490, size: Math.min(220, 2 * (hookAt(frame) - frame.left)) },
    bag: { x: hookAt(frame) + 6, y: 736, size: 110 },
    stool: { x: pianoAt(frame) - 10, y: STOOL, size: 110 },
  }),
} satisfies Setting;
