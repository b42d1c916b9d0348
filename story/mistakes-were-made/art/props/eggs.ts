import { at, fill, haze, linear, oval, radial, stroke, within } from '#art/brush.ts';
import { CREAM, INK, VIOLET } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** 30 by 40, standing on the origin. */
export const EGG = 'M0 0C-23 0-16-40 0-40S23 0 0 0z';
export const EGG_CUP = 'M-16-28Q-16-12-4-9v4l-8 5h24l-8-5v-4Q16-12 16-28z';

export function egg(ctx: Ctx, x: number, bottom: number): void {
  at(ctx, x, bottom, {}, () => fill(ctx, EGG, radial(ctx, 4, -27, 32, '#ffffff', '#fbeedc', '#b8a0c0')));
}

export function eggCup(ctx: Ctx, x: number, bottom: number, isFull = false): void {
  at(ctx, x, bottom, {}, () => {
    haze(ctx, -3, 0, 22, 5, INK, 0.6);
    fill(ctx, EGG_CUP, linear(ctx, -16, 0, 16, 0, '#2848a8', '#4888e8', '#88c0ff'));
    fill(ctx, oval(0, -28, 16, 4), '#1c3080');
    stroke(ctx, oval(0, -28, 16, 4), '#d8ecff', 1.4);
    if (isFull) within(ctx, 'M-16-70v42a16 4 0 0 0 32 0v-42z', () => egg(ctx, 0, -15));
  });
}

/** One of Noll's faces. */
export function smile(ctx: Ctx, x: number, y: number, radius: number, color = '#1c1448'): void {
  at(ctx, x, y, { scale: radius / 10 }, () => {
    for (const eye of [-4, 4]) fill(ctx, oval(eye, -4, 1.6, 2), color);
    stroke(ctx, 'M-7.5 2Q0 11 7.5 1.5', color, 1.7);
  });
}

/** An egg turned half away on a folded handkerchief, 76 wide. */
export function eggOnHandkerchief(ctx: Ctx): void {
  for (const drop of [3, 0]) fill(ctx, `M-38 ${5 + drop}l9-17h58l9 17z`, drop ? '#a8a0cc' : '#e4e4fc');
  stroke(ctx, 'M-32 2.5l6-12h52l6 12z', '#b83048', 1);
  haze(ctx, -3, -2, 22, 6, VIOLET, 0.7);
  at(ctx, 0, 0, { angle: -0.16 }, () => {
    egg(ctx, 0, -1);
    within(ctx, EGG, () => smile(ctx, 17.5, -20, 10));
  });
}

/** A chick in half its shell, 70 tall. */
export function chick(ctx: Ctx, x: number, bottom: number): void {
  at(ctx, x, bottom, {}, () => {
    const down = radial(ctx, 8, -46, 44, '#fff8b0', '#ffd848', '#e89830');
    haze(ctx, 0, 0, 40, 8, INK, 0.7);
    for (const shape of [
      oval(0, -24, 21, 19),
      oval(4, -47, 16),
      oval(-21, -31, 11, 5, 0.7),
      oval(22, -30, 10, 5, -0.7),
    ])
      fill(ctx, shape, down);
    stroke(ctx, 'M2-61q-4-8-8-7M4-62q0-8 4-9', '#ffd848', 2);
    fill(ctx, 'M5-46l13 2-10 6z', '#f07830');
    for (const eye of [0, 13]) {
      fill(ctx, oval(eye, -50, 2.3, 2.8), INK);
      fill(ctx, oval(eye + 0.7, -51, 0.8), CREAM);
    }
    fill(ctx, 'M-23-26l8 8 7-8 8 9 8-9 7 8 8-8C26 8-26 8-23-26z', linear(ctx, 20, -20, -20, 0, '#ffffff', '#c8b4d0'));
  });
}
