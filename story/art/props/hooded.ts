import { at, fill, linear, rimmed, stroke, within } from '#art/brush.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

const FACE = 'M0-34C20-34 27-20 26-4C25 16 12 34 0 38C-12 34-25 16-26-4C-27-20-20-34 0-34z';

/** The Umbral Circle's pale, mouthless mask: 52 by 72, around (0, 0). */
export function paintMask(ctx: Ctx, shade = '#8d78c4'): void {
  fill(ctx, FACE, linear(ctx, -16, -20, 30, 26, '#fffaf4', '#e6def2', shade));
  within(ctx, FACE, () => fill(ctx, 'M2-36Q-1-8 6 12L0 15Q4 26 0 40H30V-36z', fade(shade, 0.35)));
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      fill(ctx, 'M5-5Q13-14 21-4Q13 2 5-5z', INK);
      stroke(ctx, 'M5-15Q14-20 21-12M14 1q0 9-2 15', fade(shade, 0.8), 1);
    });
}

interface Hooded {
  robe: string;
  rim: string;
  /** 0 stands upright and 1 bows low. */
  bow?: number;
}

/** One of the Circle, 380 tall with the hem at (0, 0), turned a little to the right. */
export function paintHooded(ctx: Ctx, { robe, rim, bow = 0 }: Hooded): void {
  const [neckX, neckY] = [bow * 95, bow * 85 - 275];
  const body = `M-84 0C-56-60 ${-74 - bow * 10} ${neckY + 70} ${neckX - 46} ${neckY + 2}q46-${26 + bow * 14} 88 ${bow * 26}C${neckX + 72} ${neckY + 70} 54-70 80 0q-30 10-56 3q-50 12-108-3z`;
  rimmed(ctx, body, linear(ctx, -60, 0, 90, -90, mix(robe, INK, 0.6), robe), rim, 3, -1);
  const folds = `M${neckX + 8} ${neckY + 20}Q${neckX / 3 + 4}-120 22 2h10Q${neckX / 3 + 14}-120 ${neckX + 8} ${neckY + 20}M-20-150Q-26-60-48 2h14Q-22-60-20-150`;
  fill(ctx, folds, fade(INK, 0.55));
  at(ctx, neckX, neckY, { angle: bow * 0.75 }, () => {
    const sleeves = 'M-42 26Q-50 110-8 146Q8 112 12 96Q20 124 36 138Q62 90 44 26Q40 72 12 78Q-24 76-42 26z';
    rimmed(ctx, sleeves, mix(robe, INK, 0.2), fade(rim, 0.55), 1, -2);
    rimmed(ctx, 'M-52 8Q-38-14-42-44Q-40-84-18-112C26-98 50-66 45-24Q42-4 52 10Q6 50-52 8z', robe, rim, 3, -1);
    fill(ctx, 'M9-80C44-58 44-8 10 16C-30-6-28-58 9-80z', INK);
    at(ctx, 10, -30, { scale: 0.8, scaleY: 0.9 }, () => paintMask(ctx, mix(robe, rim, 0.6)));
    fill(ctx, 'M9-80Q30-68 35-48Q10-70-17-46Q-10-68 9-80z', fade(INK, 0.7));
  });
}
