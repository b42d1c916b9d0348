import { at, fill, oval, repeat, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Random, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { faceOf, type PlacedFigure, paintFigures } from '../../../art/props/people.ts';
import { bed, foldingScreen, nightLight, paintCorner, visitorsChair } from '../../../art/props/sickroom.ts';
import { steam, teacup } from '../../../art/props/tableware.ts';

const SUNSET: Light = { color: '#ffc890', from: 'right' };
const BEDDING = { linen: '#fff0e0', shade: '#80589c', blanket: '#e8a850' };
const CAST = { light: SUNSET, wand: false } as const;
const WREN: FigureSpec = { ...CAST, look: 'wren/slippers', emotion: 'determined', pose: 'sit', facing: 'right' };
const BED = { x: -96, y: 862, scale: 1.3 };
const SEAT = { x: -56, y: -108 };
const OCTAVIO: PlacedFigure = {
  ...CAST,
  look: 'octavio',
  emotion: 'wary',
  pose: 'think',
  facing: 'left',
  x: 280,
  y: 870,
  scale: 1.25,
};

const SPOTS = {
  photograph: { x: 117, y: 335, size: 140 },
  eggs: { x: 10, y: 660, size: 140 },
};

/** A class in two rows. In the `ringed` one, a boy stands a head taller than the rest. */
function photograph(ctx: Ctx, random: Random, ringed: boolean): void {
  rimmed(ctx, slab(-54, -38, 108, 76), CREAM, '#c09888', -2, -2);
  fill(ctx, slab(-47, -31, 94, 56), '#c8a080');
  repeat(11, (pupil) => {
    const isTall = ringed && pupil === 3;
    const [x, y] = pupil < 5 ? [pupil * 16 - 32, isTall ? -21 : random.between(-13, -10)] : [pupil * 16 - 120, 4];
    fill(ctx, slab(x - 6, y + 4, 12, 21 - y, 5), pupil < 5 ? '#6c4848' : '#503040');
    fill(ctx, oval(x, y, 4.5), '#f8e0c0');
  });
  if (ringed) stroke(ctx, oval(16, -18, 13, 16, 0.2), '#d82848', 3);
}

function paintEvening(ctx: Ctx, frame: Frame): void {
  paintCorner(ctx, frame, ['#281850', '#643c78', '#a86888'], ['#483098', '#e070a0', '#ffd090']);
  at(ctx, -590, 800, { scale: 0.9, scaleY: 1.3 }, () => foldingScreen(ctx, ['#f8d8b8', '#d8a0a0', '#80589c']));
  lightPool(ctx, 0, 520, 520, 440, '#604018');
  nightLight(ctx, 110, 534, 1);
  for (const [left, right, y] of [
    [-420, 20, 270],
    [20, 460, 270],
  ] as const) {
    stroke(ctx, `M${left} ${y}Q${(left + right) / 2} ${y + 90} ${right} ${y}`, fade(CREAM, 0.6), 2);
    repeat(3, (index) => {
      const along = 0.22 + index * 0.28;
      const place = [left + (right - left) * along, y + 180 * along * (1 - along) + 34] as const;
      at(ctx, ...place, { angle: (0.5 - along) * 0.5 }, () => {
        photograph(ctx, frame.random, left > -100 && index === 0);
        stroke(ctx, 'M0-44v14', '#a87040', 6);
      });
    });
  }
  at(ctx, 520, 850, { scale: 1.3 }, () => visitorsChair(ctx, '#482848'));
}

function paintWitness(ctx: Ctx, { random }: Frame): void {
  at(ctx, BED.x, BED.y, BED, () => bed(ctx, BEDDING, () => at(ctx, SEAT.x, SEAT.y, {}, () => paintFigure(ctx, WREN))));
  rimmed(ctx, 'M-76 688l26-22H128l-22 22v10H-76z', '#8c5038', GOLD, 0, -3);
  repeat(3, (egg) =>
    at(ctx, egg * 40 - 30, 682, {}, () => {
      rimmed(ctx, 'M-12-22q-1-14 3-22l5 6 5-7 4 7 5-5q4 8 2 21z', '#ffe8c8', '#d8a078', 3, 0);
      fill(ctx, 'M-14-24h28q-2 14-10 16l6 8h-20l6-8q-8-2-10-16z', '#6880d0');
    }),
  );
  teacup(ctx, 90, 680, 0.8);
  at(ctx, -30, 776, { angle: -0.2, scale: 0.7 }, () => photograph(ctx, random, false));
  at(ctx, 50, 780, { angle: 0.9 }, () => {
    rimmed(ctx, slab(-50, -7, 100, 14), '#f8e0a0', '#a87040', 0, -2);
    repeat(9, (mark) => stroke(ctx, `M${mark * 10 - 40}-7v${mark % 2 ? 4 : 7}`, '#704028', 1.2));
  });
}

function paintScribe(ctx: Ctx, frame: Frame): void {
  paintFigures(ctx, frame, [OCTAVIO], '#502860');
  drape(ctx, frame.left, 0, 60, 1000, '#281030', GOLD);
  drape(ctx, frame.right, 0, -40, 1000, '#281030', GOLD);
}

function motion(): Motion[] {
  return [
    flicker(96, 510, 160, AMBER, 0.25),
    steam(90, 644, 30),
    dust({ x: -300, y: 260, width: 500, height: 400 }, GOLD),
  ];
}

export default {
  light: SUNSET,
  back: [paintEvening, paintWitness],
  front: [paintScribe, vignette],
  motion,
  spots: (): Spots => ({
    ...SPOTS,
    wren: faceOf({ ...WREN, x: BED.x + SEAT.x * BED.scale, y: BED.y + SEAT.y * BED.scale, scale: BED.scale }),
    octavio: faceOf(OCTAVIO),
  }),
} satisfies Setting;
