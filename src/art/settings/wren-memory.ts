import { at, fill, glow, haze, oval, repeat, slab, stroke, TURN, vignette, wash, within } from '../brush.ts';
import { CREAM, fade, GOLD, INK, LAVENDER, ROSE } from '../palette.ts';
import { SEA_GLASS } from '../props/dream.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '../types.ts';

const SLATE = '#0c2229';
const DOOR = 'M-150 700L-178 250Q-170 90-40 20Q110 70 138 230L158 690z';

/** Goes over a line three times, never quite in the same place, and breaks it as chalk breaks. */
function chalk(ctx: Ctx, random: Random, line: string | Path2D, color: string, width = 4): void {
  repeat(3, (pass) =>
    at(ctx, random.between(-3, 3), random.between(-3, 3), { angle: random.between(-0.005, 0.005) }, () => {
      ctx.setLineDash([random.between(30, 130), 6, random.between(4, 40), 9]);
      stroke(ctx, line, fade(color, 0.8 - pass * 0.24), width / (1 + pass * 0.6));
    }),
  );
}

/** Colors a shape in with one long zigzag. */
function colorIn(ctx: Ctx, random: Random, shape: string, color: string, gap: number): void {
  let zigzag = 'M-1300 1000';
  for (let x = -1300; x < 1300; x += gap * random.between(0.5, 1.5))
    zigzag += `L${x + random.between(380, 440)} -200L${x} 1000`;
  within(ctx, shape, () => stroke(ctx, zigzag, color, 4));
}

function paintPortrait(ctx: Ctx, random: Random, sheeted: boolean): void {
  const border = 'M-52-120L50-160L56 130L-48 120z';
  fill(ctx, border, SLATE);
  chalk(ctx, random, border, '#e8b98a', 5);
  if (sheeted) {
    const sheet = 'M-62-126L58-172L68 80q-20 40-36 0q-16 50-36 6q-16 40-30 0q-16 24-28 0z';
    fill(ctx, sheet, '#3f6068');
    chalk(ctx, random, `${sheet}M-20-110L-28 50M22-120L30 50`, CREAM);
    return;
  }
  chalk(ctx, random, oval(0, -40, 30, 48), ROSE);
  chalk(ctx, random, 'M-20-48q7 9 14 0M6-52q7 9 14 0M-10-12h20M-38 112Q0-84 44 116', CREAM, 3);
}

function paintCorridor(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 1000, '#071320', '#12383e', SLATE);
  repeat(22, () =>
    haze(ctx, random.between(frame.left, frame.right), random() * 900, 260, 60, SEA_GLASS, random() * 0.1),
  );
  const floor = 'M-190 702L196 688L1300 900V1000H-1300V990z';
  colorIn(ctx, random, 'M-190 702L-250-9H-1300V990z', fade(SEA_GLASS, 0.13), 17);
  colorIn(ctx, random, 'M196 688L150-9H1300V900z', fade('#8f86ff', 0.17), 17);
  chalk(ctx, random, `${floor}M-190 702L-250 0M196 688L150 0`, SEA_GLASS, 5);
  within(ctx, floor, () => {
    repeat(9, (_, share) => chalk(ctx, random, `M${share * 340 - 170} 680L${share * 2400 - 1150} 1000`, '#4f9a94', 3));
    for (const y of [730, 780, 860]) chalk(ctx, random, `M-1200 ${y + 40}Q0 ${y - 10} 1200 ${y - 40}`, '#4f9a94', 3);
  });
  for (const side of [-1, 1])
    repeat(4, (index) => {
      const x = side * (290 + index * 170 + index ** 2 * 36) - 24;
      const place = { scale: 0.85 + index * 0.36, flip: side < 0, angle: -0.09 - side * 0.05 };
      at(ctx, x, 310 - side * 36, place, () => {
        paintPortrait(ctx, random, ((index + side) % 2 !== 0) === side < 0);
        chalk(ctx, random, 'M76-420V-250l-18 16 6 40h24l6-40-18-16M70-226l12 20m0-20l-12 20', LAVENDER, 3);
      });
    });
}

function paintDoor(ctx: Ctx, { random }: Frame): void {
  at(ctx, -10, -40, { scale: 1.13, scaleY: 1.06 }, () => chalk(ctx, random, DOOR, LAVENDER, 5));
  fill(ctx, DOOR, '#04050d');
  let snarl = 'M0 360';
  repeat(90, () => {
    const point = (): string => `${random.between(-260, 240)} ${random.between(-40, 780)} `;
    snarl += `Q${point()}${point()}`;
  });
  within(ctx, DOOR, () => stroke(ctx, snarl, fade('#5b4aa8', 0.26), 2));
  chalk(ctx, random, `${DOOR}M-40 20L6 694M-172 250l70 8M-156 580l70-6M138 236l-66 14M152 570l-66 4`, CREAM, 6);
  // A tall patch of wall has been rubbed out, again and again.
  repeat(14, (_, share) => haze(ctx, -218 + random.between(-14, 14), 330 + share * 330, 46, 30, CREAM, 0.16));
  repeat(26, () => {
    const x = random.pick([-1, 1]) * random.between(240, 1100);
    chalk(ctx, random, slab(x, random.between(520, 690), 64, 30), '#3c7c7c', 2.5);
  });
}

/** The key is the one thing here that is not chalk: somebody else put it in the picture. */
function paintGoldKey(ctx: Ctx, { random }: Frame): void {
  glow(ctx, 30, 330, 330, '#ffb347', 0.36);
  repeat(20, (_, share) =>
    at(ctx, 60, 300, { angle: share * TURN * 0.95 }, () =>
      chalk(ctx, random, `M${random.between(150, 180)} 0h${random.between(30, 80)}`, GOLD, 3),
    ),
  );
  const keyhole = 'M-66 456A34 34 0 1 1-34 456L-22 530H-76z';
  fill(ctx, keyhole, INK);
  chalk(ctx, random, keyhole, CREAM, 5);
  const key =
    'M-48 430L44 316M8 328l32 28M-6 348l26 22M44 316C-30 300-10 200 66 236C50 140 190 160 140 246C226 250 170 360 100 316C84 350 50 344 44 316M70 278a20 20 0 1 1 1 1';
  for (const [lift, color, width] of [
    [-6, '#6b3a12', 28],
    [0, '#dc9a2e', 24],
    [3, GOLD, 14],
    [6, CREAM, 4],
  ] as const)
    at(ctx, -lift * 0.6, -lift, {}, () => stroke(ctx, key, color, width));
}

function paintChalkEnds(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const [x, angle, color] of [
    [frame.left + 30, -0.5, '#3c7a72'],
    [frame.right - 190, 0.3, '#8a6f3a'],
  ] as const)
    at(ctx, x, 930 + angle * -60, { angle }, () => {
      fill(ctx, slab(0, 6, 170, 38, 14), INK);
      fill(ctx, slab(0, 0, 166, 32, 12), color);
    });
  repeat(Math.round(frame.width * 1.6), () =>
    fill(ctx, oval(random.between(frame.left, frame.right), random() * 470, random() * 1.2), fade(CREAM, 0.2)),
  );
}

function motion({ left, width }: Frame): Motion[] {
  const area = { x: left, y: 0, width, height: 700 };
  return [
    {
      sprite: { shape: 'glow', color: GOLD },
      x: 80,
      y: 270,
      size: 420,
      alpha: 0.3,
      period: 4,
      flicker: 0.8,
      additive: true,
    },
    { sprite: { shape: 'mote', color: CREAM }, area, count: 30, life: 8, size: 10, alpha: 0.6, velocity: [-5, 24] },
    {
      sprite: { shape: 'sparkle', color: CREAM },
      area: { x: 0, y: 180, width: 180, height: 180 },
      count: 4,
      life: 2.6,
      size: 60,
    },
  ];
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintCorridor, paintDoor, paintGoldKey],
  front: [paintChalkEnds, vignette],
  motion,
} satisfies Setting;
