import { at, fill, glow, haze, linear, radial, repeat, rimmed, slab, stroke, TURN, vignette } from '#art/brush.ts';
import { AMBER, fade, GOLD, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookcase, bookPile } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import { MOTH_GOLD, paintBentCase, SEA_BLACK, SEA_DEEP, SEA_FOAM, SEA_GREEN } from '../../../art/props/dream.ts';
import { page } from '../../../art/props/pages.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { openBook, print } from '../../../art/things/parts/papers.ts';

const EYE = { x: -110, y: 430 };
const MORNING = { x: 190, y: 110 };

/** A place in the whirlpool, which is a tilted ellipse that sinks toward its middle. */
function swirl(angle: number, radius: number): { x: number; y: number } {
  const x = Math.cos(angle) * radius;
  return { x: EYE.x + x, y: EYE.y + Math.sin(angle) * radius * 0.62 - radius * 0.2 - x * 0.16 };
}

function paintWhirlpool(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  fill(
    ctx,
    slab(frame.left, 0, frame.width, 1000, 0),
    radial(ctx, EYE.x, EYE.y - 30, 900, '#02060e', '#17706c', '#14485c', '#1c1c48', '#0c0a28'),
  );
  repeat(130, (index) => {
    const [start, radius] = [index * 2.4, 60 + (index / 130) ** 1.4 * 1700];
    let [out, home] = ['', ''];
    repeat(24, (_, share) => {
      const edge = (swell: number): string => {
        const { x, y } = swirl(
          start + share * 2.4,
          radius * (1 - share * 0.5) * (1 + swell * Math.sin(share * Math.PI)),
        );
        return `${x} ${y} `;
      };
      out += edge(0);
      home = edge(index % 3 ? 0.09 : 0.025) + home;
    });
    fill(ctx, `M${out}${home}z`, index % 3 ? fade(index % 3 > 1 ? SEA_BLACK : SEA_GREEN, 0.36) : fade(SEA_FOAM, 0.4));
  });
  repeat(210, (index, share) => {
    const radius = 36 + share ** 2 * 1000;
    const angle = ((index % 3) / 3) * TURN - Math.log(radius) * 3.2 + random() * 0.6;
    const { x, y } = swirl(angle, radius);
    const scale = 0.14 + radius / 760;
    if (Math.abs(x) > frame.right + 40) return;
    at(ctx, x, y, { scale, scaleY: scale * random.between(0.5, 1), angle: angle + random() }, () =>
      page(ctx, random, mix(SEA_GREEN, '#e8f8d8', Math.min(1, share * 2) * random.between(0.4, 1))),
    );
  });
  haze(ctx, EYE.x, EYE.y - 6, 110, 76, '#010308', 1);
}

function paintTopplingCases(ctx: Ctx, { random }: Frame): void {
  const cases: Curve[] = [
    [-900, 900, -900, 400, -760, 200, -520, 130],
    [880, 900, 900, 560, 780, 330, 560, 280],
    [-470, 900, -480, 430, -400, 150, -170, 170],
    [500, 860, 480, 600, 410, 440, 290, 400],
  ];
  for (const curve of cases) {
    paintBentCase(ctx, random, curve, 170, [SEA_DEEP, 0.55], 0.45);
    repeat(7, (index) =>
      at(
        ctx,
        curve[6] - Math.sign(curve[6]) * (index * 9 - random() * 50),
        curve[7] + 40 + index * 30,
        { angle: random() * 6 },
        () => bookPile(ctx, random, 0, 0, 1, [SEA_DEEP, 0.2], 0.6 - index * 0.04),
      ),
    );
  }
}

function paintStair(ctx: Ctx, { random }: Frame): void {
  const { x, y } = MORNING;
  haze(ctx, x, y, 260, 220, '#281838', 0.9);
  glow(ctx, x, y, 380, '#ff9850', 0.55);
  lightShaft(ctx, x, y - 20, 70, 10, 820, 380, MOTH_GOLD, 0.3);
  at(ctx, x, y, { angle: 0.08 }, () => {
    fill(ctx, slab(-42, -42, 84, 84), linear(ctx, 0, -42, 0, 42, '#a8dcff', '#fffbe8', '#ffd890'));
    stroke(ctx, 'M-42-42h84v84h-84zM0-42v84M-42 0h84', '#fffdf4', 5);
  });
  const flight: Curve = [40, 790, 230, 520, -110, 330, x, y + 54];
  repeat(25, (index) => {
    const step = 24 - index;
    if ([6, 7, 12, 13, 14, 19, 21, 23].includes(step)) return;
    const share = 1 - (1 - step / 25) ** 1.35;
    const place = along(flight, share);
    const loose = [5, 8, 11, 15, 18].includes(step) ? 0.3 : 0.05;
    at(ctx, place.x, place.y, { scale: 1.1 - share * 0.76, angle: random.between(-loose, loose) }, () => {
      fill(ctx, 'M-74 0H74v16L40 22L22 40L-6 24L-40 30L-74 14z', mix('#14243c', '#8c5c48', share));
      fill(ctx, 'M-60-15H62L74 0H-74z', mix('#c8b088', '#fff0c0', share));
    });
  });
}

function paintLedge(ctx: Ctx, { left, right }: Frame): void {
  const ledge = `M${left} 850L-560 880l40-66l150 8l30-26l160 10l40-14l210 4l50 14l190-16l40 30l170-8l50 60L${right} 840V1000H${left}z`;
  rimmed(ctx, ledge, linear(ctx, 0, 790, 0, 940, '#3c5860', SEA_BLACK), '#e8d8a0', 0, -3);
  stroke(ctx, 'M-140 794l30 36l-40 20l26 40M120 812l-26 30l40 18l-10 40M-340 798l-14 50l-50 20', SEA_BLACK, 3);
}

function paintSplinters(ctx: Ctx, { random, left, right }: Frame): void {
  at(ctx, left - 130, 930, { angle: 0.45 }, () => bookcase(ctx, random, 0, 60, 260, 200, 2, [SEA_BLACK, 0.88]));
  at(ctx, right - 170, 1040, { angle: -0.5 }, () => bookcase(ctx, random, 0, 100, 300, 200, 2, [SEA_BLACK, 0.88]));
}

/** The Archivist's desk, washed up across the window. */
function paintDesk(ctx: Ctx, { scenery }: Frame): void {
  if (!scenery.includes('deskAtWindow')) return;
  at(ctx, MORNING.x - 6, MORNING.y + 78, { angle: -0.14 }, () => {
    rimmed(ctx, 'M-74-58H74V0H34v-34h-68V0h-40z', '#4c2c30', AMBER, 0, -2);
    for (const x of [-68, 40]) repeat(3, (row) => stroke(ctx, slab(x, row * 17 - 53, 28, 13), '#b87848', 1.2));
    rimmed(ctx, slab(-86, -68, 172, 11), '#7c4838', GOLD, 0, -3);
    at(ctx, -14, -80, { scale: 0.4, scaleY: 0.22 }, () => openBook(ctx, '#a02848', () => print(ctx, -66, -36, 54, 9)));
  });
}

function motion({ random }: Frame): Motion[] {
  const paint = (ctx: Ctx): void =>
    repeat(18, (index) =>
      at(ctx, 0, 0, { angle: index * 2.4 }, () =>
        at(ctx, 24 + index * 6, 0, { scale: 0.12 + index / 56, angle: 1 }, () => page(ctx, random, '#b8e8d0')),
      ),
    );
  const gust = (x: number, y: number, velocity: [number, number]): Motion => ({
    sprite: { shape: 'page', color: SEA_FOAM },
    area: { x, y, width: 300, height: 160 },
    count: 9,
    life: 4,
    size: 52,
    velocity,
    tumble: 2,
    wander: 20,
  });
  return [
    { x: EYE.x - 14, y: EYE.y - 10, sprite: { paint }, size: 300, period: 9, spin: 1 },
    gust(-400, 180, [150, 40]),
    gust(100, 560, [-150, 30]),
    { ...flicker(MORNING.x, MORNING.y, 300, AMBER, 0.2), period: 3 },
  ];
}

export default {
  light: { color: '#ffd8a0', from: 'right' },
  back: [paintWhirlpool, paintTopplingCases, paintStair, paintDesk, paintLedge],
  front: [paintSplinters, vignette],
  motion,
  spots: (): Spots => ({ window: { ...MORNING, size: 180 }, whirlpool: { ...EYE, size: 440 } }),
} satisfies Setting;
