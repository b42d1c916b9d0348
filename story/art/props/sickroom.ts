import { at, fill, glow, haze, linear, oval, radial, repeat, rimmed, stroke, within } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion } from '#art/types.ts';
import { flame } from './candle.ts';
import { flagFloor } from './floor.ts';
import { archway, column, stoneWall } from './masonry.ts';
import { archedWindow, lightShaft } from './window.ts';

export interface Bedding {
  linen: string;
  shade: string;
  blanket: string;
}

function bedEnd(ctx: Ctx, x: number, height: number, iron: string): void {
  const bars = `M${x} 0v${-height}q22-54 46-34v${height - 4}M${x + 15}-80v${54 - height}M${x + 31}-90v${52 - height}M${x}-70l46-34`;
  stroke(ctx, bars, iron, 5);
  for (const knob of [oval(x, -height - 4, 7), oval(x + 46, -height - 40, 6)]) fill(ctx, knob, mix(iron, GOLD, 0.7));
}

/** An iron bed 400 long on the origin, its head to the left. `occupant` is painted between pillow and blanket. */
export function bed(ctx: Ctx, { linen, shade, blanket }: Bedding, occupant?: () => void): void {
  const iron = mix(shade, INK, 0.6);
  haze(ctx, 10, -14, 280, 40, INK, 0.8);
  bedEnd(ctx, -200, 190, iron);
  fill(ctx, 'M-196-104l42-36H222l-40 36v46H-196z', linear(ctx, 0, -124, 0, -60, linen, shade));
  rimmed(ctx, 'M-186-122q-2-30 22-56q34 6 64 26q-4 22 6 40q-46 8-92-10z', linen, shade, 2, 6);
  occupant?.();
  const top = occupant ? 'q50-12 96-26t80 10q50-8 104 14' : 'q140-6 280-2';
  const cover = `M-98-104q8-30 40-38${top}l-38 40v64q-36 12-70 2t-70 2t-70-2t-72-2z`;
  fill(ctx, cover, linear(ctx, 0, -130, 0, -36, mix(blanket, linen, 0.5), blanket, mix(blanket, shade, 0.7)));
  repeat(4, (fold) => stroke(ctx, `M${fold * 58 - 20}-102q-12 26-6 60`, fade(iron, 0.14), 6));
  stroke(ctx, 'M-60-56q120 8 240 2', fade(linen, 0.6), 3);
  fill(ctx, 'M-100-104q8-32 42-40l40-4q-38 14-44 46l-2 66-38-4z', linear(ctx, 0, -110, 0, -20, linen, shade));
  bedEnd(ctx, 182, 128, iron);
}

/** The night-light and the cup of milk that go up to the infirmary every day. A cold one is out. */
export function nightLight(ctx: Ctx, x: number, bottom: number, scale: number, lit = true): void {
  at(ctx, x, bottom, { scale }, () => {
    if (lit) glow(ctx, -14, -24, 90, AMBER, 0.35);
    fill(ctx, 'M-26 0q-14-26 2-44h20Q12-26-2 0z', lit ? fade(GOLD, 0.7) : '#9894b888');
    if (lit) at(ctx, -14, -8, {}, () => flame(ctx));
    stroke(ctx, 'M-30 0H2', '#a87040', 4);
    fill(ctx, 'M12-24h20L30 2H14z', CREAM);
    stroke(ctx, 'M32-19q11 4-1 13', CREAM, 2.5);
  });
}

export function visitorsChair(ctx: Ctx, wood: string): void {
  haze(ctx, 0, 0, 70, 14, INK, 0.7);
  stroke(
    ctx,
    'M-36 0l4-70M30 0l-2-70q-2-70 12-112q16-14 22-8q-14 50-12 108l6 68M-8-12l-2-60M-34-30h64M40-78q-2-56 10-106',
    wood,
    6,
  );
  rimmed(ctx, 'M-42-68l26-18h72L34-62h-74z', mix(wood, GOLD, 0.35), wood, 0, 5);
}

/** The screen that everybody takes for a wall, 316 wide on the origin. `shadow` paints what falls on its cloth. */
export function foldingScreen(ctx: Ctx, cloth: [string, string, string], shadow?: () => void): void {
  const panels = 'M-158-20v-284q50-34 104 8q54-42 108-8q50-30 104 12V-12L54-24-54-10z';
  haze(ctx, 10, -10, 260, 30, INK, 0.7);
  fill(ctx, panels, radial(ctx, -68, -150, 260, ...cloth));
  within(ctx, panels, () => {
    shadow?.();
    repeat(22, (pleat) => stroke(ctx, `M${pleat * 15 - 154}-330q5 160 0 320`, fade('#683c70', 0.08), 5));
    fill(ctx, 'M-54-330H54V0H-54z', fade('#683c70', 0.12));
  });
  stroke(ctx, `${panels}M-158-20v18M-54-296V8M54-304V-6M158-12V6`, '#302450', 6);
}

/** The corner behind the screen. `stone` runs from shadow to light, and `sky` from the window's top to its sill. */
export function paintCorner(
  ctx: Ctx,
  frame: Frame,
  stone: [string, string, string],
  sky: [string, string, string],
  outside?: () => void,
): void {
  const [shadow, wall, light] = stone;
  stoneWall(ctx, frame, 740, shadow, wall, light, wall);
  flagFloor(ctx, frame, 730, light, mix(shadow, INK, 0.5));
  archway(ctx, 20, 520, 290, 440, light, INK, INK);
  for (const x of [-700, 20, 740]) {
    const [width, height] = x === 20 ? [280, 430] : [190, 390];
    archedWindow(ctx, x, 520, width, height, wall, sky, x === 20 ? outside : undefined);
    lightShaft(ctx, x, 240, width, x - 200, 920, width * 1.7, sky[2], 0.12);
  }
  for (const x of [-440, 480]) column(ctx, x, 744, 70, 780, mix(shadow, wall, 0.5), sky[2], -x);
  rimmed(ctx, 'M-136 522h312l22 18v14h-356v-14z', mix(light, sky[2], 0.4), wall, 0, 14);
}

/** The kind words that fall on the dream's ward. */
export function snowfall({ left, width }: Frame): Motion[] {
  const snow = { area: { x: left, y: -40, width, height: 640 }, life: 9, wander: 22 };
  return [
    { ...snow, sprite: { shape: 'mote', color: '#ffffff' }, size: 20, count: 46, velocity: [-5, 30] },
    {
      ...snow,
      sprite: { shape: 'flake', color: SILVER },
      size: 30,
      count: 16,
      velocity: [-8, 42],
      tumble: 0.4,
      front: true,
    },
  ];
}
