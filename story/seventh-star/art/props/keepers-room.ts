/** What the keeper left in the seventh tower. Each is painted around the origin. */
import {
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
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { candle } from '../../../art/props/candle.ts';
import { along, type Curve } from '../../../art/props/roots.ts';

export const MOONLIT = '#9cb0f0';
export const CHARMS = [
  sparkle(0, 12, 13),
  'M2 0a12 12 0 1 0 9 19A10 10 0 0 1 2 0z',
  'M0 0q8 2 8 16l3 4h-22l3-4q0-14 8-16z',
  'M0 9q16-14 14 2q-2 5-8 5q6 9-2 9L0 19l-4 6q-8 0-2-9q-6 0-8-5q-2-16 14-2z',
] as const;

export function paintCharm(ctx: Ctx, shape: string, thread: number): void {
  stroke(ctx, `M0 0v${-thread}`, fade(SILVER, 0.55), 0.9);
  haze(ctx, 0, 12, 26, 26, MOONLIT, 0.4);
  fill(ctx, shape, linear(ctx, -10, 22, 10, 2, '#8890d0', '#ffffff'));
}

/** A cage of brass and glass around a lighthouse lens. Only the moon behind it gives it any light. */
export function paintGreatLantern(ctx: Ctx): void {
  const brass = linear(ctx, -150, 0, 160, 0, '#140c2c', '#382848', '#80606c', '#e8c8b0');
  const cage = 'M-132-92L-58-104H58L132-92Q140 20 96 104L44 114H-44L-96 104Q-140 20-132-92z';
  const lens = 'M-34-98Q-84-50-80 6T-38 108H38Q76 62 80 6T34-98z';
  fill(ctx, cage, linear(ctx, -130, 60, 130, -60, '#182068d8', '#3858b0a0', '#a8d0ff70'));
  fill(ctx, lens, linear(ctx, -80, 0, 84, 0, '#1c2468', '#4878c8', '#c8e8ff'));
  within(ctx, lens, () => {
    repeat(15, (prism) => {
      const line = `M-90 ${prism * 15 - 100}q90 ${prism * 5 - 35} 180 0`;
      stroke(ctx, line, fade('#141850', 0.5), 4);
      at(ctx, 0, 3, {}, () => stroke(ctx, line, linear(ctx, -80, 0, 80, 0, '#6868d8', '#88e0f0', '#ffd8f0'), 1.4));
    });
    for (const radius of [54, 44, 34])
      rimmed(ctx, oval(0, 6, radius), radial(ctx, 0, 6, 60, '#0c0c38', '#182468', '#4878c8'), '#c8e8ff', 1.4, -1);
  });
  candle(ctx, 0, 36, 0.9, null);
  within(ctx, cage, () => stroke(ctx, 'M170-110L30 160M130-130L-10 150', fade(SILVER, 0.14), 18));
  stroke(ctx, `${cage}M-58-104Q-70 20-44 114M58-104Q70 20 44 114`, brass, 7);
  stroke(ctx, 'M-132-54q30-62 70-4Q0-140 62-58q40-58 70 4M-110 76q26 36 58 6Q0 132 52 82q32 30 58-6', brass, 4);
  const roof =
    'M-162-118q12 18 30 12Q-44-130-26-186l-12-8Q-8-202 0-224Q8-202 38-194l-12 8Q44-130 132-106q18 6 30-12q2 30-30 32L58-98H-58L-132-86q-32-2-30-32z';
  rimmed(ctx, roof, brass, SILVER, 2, -2);
  stroke(ctx, 'M-12-186Q-20-130-58-100M12-186Q20-130 58-100', fade(INK, 0.5), 2.5);
  fill(ctx, sparkle(0, -132, 20) + sparkle(-72, -112, 7) + sparkle(72, -112, 7), MOONLIT);
  repeat(4, (link) => stroke(ctx, oval(0, -232 - link * 18, link % 2 ? 2 : 7, 12), '#605078', 4));
  rimmed(ctx, 'M-108 100L-44 110H44L108 100v16Q34 134 12 152L0 176L-12 152Q-34 134-108 116z', brass, MOONLIT, 1, -1);
  for (const x of [-154, 154]) at(ctx, x, -60, {}, () => paintCharm(ctx, CHARMS[0], 36));
}

/** The nib split halfway through the stroke, and has doubled every mark since. */
export function paintList(ctx: Ctx, errands: string[]): void {
  const ink = '#f0f4ff';
  const paper = 'M-36-44Q0-42 36-45L37 40Q0 38-37 41z';
  glow(ctx, 0, 0, 90, MOONLIT, 0.3);
  at(ctx, -2, 3, {}, () => fill(ctx, paper, fade(INK, 0.5)));
  rimmed(ctx, paper, linear(ctx, -36, 40, 36, -44, '#303c88', '#4c60b0'), MOONLIT, 0.8, -0.8);
  for (const [errand, words] of errands.entries()) {
    const y = errand * 14 - 25;
    write(ctx, words, HANDS.elara, { x: -22, y: y - 8, width: 56, height: 12 }, { color: ink, align: 'left', size: 9 });
    if (errand < 3) stroke(ctx, `M-31 ${y - 2}l2.4 3q2-6 6-8`, ink, 1.1);
  }
  stroke(ctx, 'M-26 15L4 15.6', ink, 0.7);
  stroke(ctx, 'M4 15.3Q26 14 48 22M4 15.9Q24 18 45 29', ink, 0.5);
  repeat(8, (dot) => {
    for (const speck of [-1.2, 1.2]) fill(ctx, oval(dot * 8 - 28 + speck, 29, 0.75), ink);
  });
  rimmed(ctx, oval(0, -39, 2.6), '#b88858', '#ffe8c8', 0.6, -0.6);
  rimmed(ctx, 'M-50 56l8-10H62l8 10v6H52q-2 14-8 16V62h-68v16q-6-2-8-16h-18z', '#281c48', '#686098', 0, -10);
  stroke(ctx, oval(52, 51, 8, 2.6), SILVER, 0.8);
}

/** One small strapped shoe, pointing to the right. */
function paintPrint(ctx: Ctx, x: number, y: number, angle: number, alpha: number): void {
  at(ctx, x, y, { scale: 1.1, scaleY: 0.85, alpha }, () =>
    at(ctx, 0, 0, { angle }, () => {
      haze(ctx, 0, 0, 20, 14, MOONLIT, 0.4);
      fill(ctx, 'M-3-3.4Q6-7 13 0Q6 7-3 3.4zM-6-3.4v6.8h-4q-4-3.4 0-6.8z', '#f0f4ff');
    }),
  );
}

/** Out to the stairs, back to the list, and out again, fainter each time. The puddle is at the left end. */
export function paintFootprints(ctx: Ctx): void {
  const puddle = 'M-170 4q-8-12 16-14q14-10 36-4q28-2 24 10q14 10-10 14q-14 10-36 4q-30 4-30-10z';
  haze(ctx, -130, 0, 70, 30, INK, 0.4);
  rimmed(ctx, puddle, linear(ctx, -170, 10, -90, -10, '#8890d0', '#e0e4ff', '#98a0d8'), '#6868a8', 0, 1.5);
  at(ctx, -166, -12, { angle: 1.75 }, () => {
    rimmed(ctx, 'M-11 14v-20q0-6 7-7v-6h-2v-3H6v3H4v6q7 1 7 7v20z', '#283878', SILVER, -1.2, -1);
    fill(ctx, slab(-7, -2, 14, 10, 1), '#b8b0d0');
  });
  const trails: [Curve, number, number][] = [
    [[-84, 8, -30, 14, 50, 12, 128, 4], 8, 1],
    [[122, -22, 50, -36, -40, -22, -106, -38], 8, 0.55],
    [[-100, 30, -30, 50, 70, 46, 150, 28], 8, 0.27],
  ];
  for (const [trail, paces, alpha] of trails)
    repeat(paces, (pace, share) => {
      const { x, y, angle } = along(trail, share);
      paintPrint(ctx, x, y + (pace % 2 ? 4 : -4), angle, alpha);
    });
  stroke(ctx, 'M140 6q20-6 10-22M146 9q22-8 10-28', fade(SILVER, 0.75), 1.6);
  for (const x of [-138, -124]) paintPrint(ctx, x, -38, -1.4, 0.55);
}

/** It hangs by its loop from the origin, buttoned. */
export function paintCoat(ctx: Ctx): void {
  const cloth = linear(ctx, -50, 0, 50, 0, '#a85070', '#68284c', '#381838');
  const coat = 'M0 8Q-18 14-34 30Q-42 120-52 232q52 18 104 0Q42 120 34 30Q18 14 0 8z';
  haze(ctx, 14, 130, 80, 150, INK, 0.6);
  rimmed(ctx, coat, cloth, '#f0c0e0', -2, -1);
  stroke(ctx, 'M4 60V240M-20 170l-6 64M26 170l6 64M-30 128h22v20h-22zM14 128h20v20H14z', fade('#280c2c', 0.7), 1.6);
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      rimmed(
        ctx,
        'M-32 28Q-54 44-54 164l20 4Q-32 90-26 50z',
        flip ? '#481c40' : '#8c3c60',
        mix('#f0c0e0', '#481c40', flip ? 0.8 : 0),
        -1.5,
        0,
      );
      rimmed(ctx, 'M-2 8Q-22 10-28 30l12 4-6 8L2 64Q-12 34-2 8z', '#b06888', '#f8d8e8', -1, -1);
    });
  fill(ctx, 'M0 10Q-10 32 0 56Q10 32 0 10z', '#180c2c');
  repeat(5, (button) => fill(ctx, oval(-2, 76 + button * 24, 2.8), '#e0b070'));
  stroke(ctx, 'M-3 10q3-18 6 0', '#b06888', 2);
  stroke(ctx, 'M0 0q8-4 4-16', '#c8a078', 4);
}
