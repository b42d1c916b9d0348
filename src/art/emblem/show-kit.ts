/** The pictures and facts that the emblem's show is played from. */
import { at } from '../brush.ts';
import { paintSprite } from '../sprites.ts';
import type { Area, Ctx, Image } from '../types.ts';
import { newCanvas } from '../worker/canvases.ts';
import { findEmblem, magicWithEmblem } from './emblem-magic.ts';
import { rowsOf } from './letters.ts';
import { type Colors, GLOW_ROOM, paintStar, type Star, starsOf } from './starlight.ts';
import { kindOf, type MotionKind } from './types.ts';

export interface ShowFacts extends Colors {
  kind: MotionKind;
  outlines: Star[][];
  /** The lines of the writing, if it has no shape. */
  rows: Area[];
  isRightToLeft: boolean;
  /** How many of the emblem's widths its picture takes up. */
  room: number;
  /** Writing is shown larger than a shape. */
  scale: number;
}

export interface ShowKit extends ShowFacts {
  images: [emblem: Image, particle: Image, star: Image];
}

function square(pixels: number, paint: (ctx: Ctx) => void): Ctx {
  const side = 2 * Math.ceil(pixels / 2);
  const ctx = newCanvas({ width: side, height: side });
  at(ctx, side / 2, side / 2, {}, () => paint(ctx));
  return ctx;
}

/** `pixels` is the emblem's width. The canvases are the kit's images. */
export async function paintShowKit(power: string, pixels: number): Promise<ShowFacts & { canvases: [Ctx, Ctx, Ctx] }> {
  const [emblem, magic] = await Promise.all([findEmblem(power), magicWithEmblem(power)]);
  const { color, core } = magic;
  const [main] = emblem.shapes;
  const scale = main ? 1 : 1.55;
  const picture = square(GLOW_ROOM * scale * pixels, (ctx) => magic.emblem?.paint(ctx, scale * pixels));
  const shed = magic.emblem?.paintParticle ?? ((ctx, size) => paintSprite(ctx, { shape: 'mote', color }, size / 2));
  return {
    color,
    core,
    kind: kindOf(emblem),
    outlines: main?.outlines.map(starsOf) ?? [],
    rows: main ? [] : rowsOf(picture, power),
    isRightToLeft: /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(power),
    room: GLOW_ROOM,
    scale,
    canvases: [
      picture,
      square(0.3 * pixels, (ctx) => shed(ctx, 0.3 * pixels)),
      square(0.2 * pixels, (ctx) => paintStar(ctx, { x: 0, y: 0 }, 0.065 * pixels, magic)),
    ],
  };
}
