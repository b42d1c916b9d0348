import { EFFECT_SPRITES, type EffectSprite } from '../blaze.ts';
import { at } from '../brush.ts';
import { effectSprites } from '../effect-sprites.ts';
import { paintExhibit } from '../exhibit.ts';
import { loadMagic } from '../load-magic.ts';
import { mix } from '../palette.ts';
import type { Sprite } from '../types.ts';
import type { Baking } from './bakers.ts';
import { newCanvas, packed, whole } from './canvases.ts';
import { type Cutout, cutOut } from './cutout.ts';
import { FIGURE_BAKERS } from './figure-bakers.ts';
import type { Orders } from './jobs.ts';
import { thingFor } from './sources.ts';
import { bakeSprite, doubled } from './sprite-baker.ts';

/** The size, in units of a wide shot, that each is baked at. Light is stretched further. */
// biome-ignore format: a short table
const EFFECT_UNITS: Record<EffectSprite, number> = {
  rays: 700, beam: 500, violetGlow: 350, glow: 350, ring: 700, particle: 90, ash: 40, wand: 380, gold: 56, sparkle: 50,
};
/** A wand's glow is stretched far. Its sparkles are baked near their size, since shrinking them by half is slow. */
const WAND_LIGHT_UNITS = { glow: 300, small: 48, emblem: 170 };
const STRETCHED: EffectSprite[] = ['rays', 'beam', 'violetGlow', 'glow', 'ring'];

async function* bakeEffects({ power, scale }: Orders['effects']): Baking<'effects'> {
  const magic = await loadMagic(power);
  const painters = effectSprites(magic);
  const cutouts: Cutout[] = [];
  for (const name of EFFECT_SPRITES) {
    const pixels = Math.ceil(Math.min(EFFECT_UNITS[name] * scale, 900));
    const ctx = newCanvas({ width: pixels, height: pixels });
    at(ctx, pixels / 2, pixels / 2, { scale: pixels / 100 }, () => painters[name](ctx));
    cutouts.push(await (STRETCHED.includes(name) ? cutOut(ctx, true) : doubled(ctx)));
    yield;
  }
  const tint = mix(magic.color, magic.core, 0.3);
  const flash = [1, 3, 5].map((start) => Number.parseInt(tint.slice(start, start + 2), 16));
  return { ...packed(cutouts), rise: magic.rise, flash };
}

async function* bakeExhibit({ id, pixels, power, ...rest }: Orders['exhibit']): Baking<'exhibit'> {
  const [ctx, thing, magic] = [
    newCanvas({ width: pixels, height: pixels }),
    await thingFor(id),
    await loadMagic(power),
  ];
  yield;
  at(ctx, pixels / 2, pixels / 2, {}, () => paintExhibit(ctx, pixels, thing, rest, magic));
  return packed([whole(ctx)]);
}

async function* bakeWandLight({ power, color, scale }: Orders['wandLight']): Baking<'wandLight'> {
  const magic = await loadMagic(power);
  const sprites: Sprite[] = [
    { shape: 'glow', color: color ?? magic.color },
    { shape: 'sparkle', color: magic.core },
    color ? { shape: 'sparkle', color } : { shape: magic.particle, color: magic.color },
  ];
  const { emblem } = magic;
  yield;
  const baking = sprites.map((sprite, index) =>
    bakeSprite(sprite, 100, scale * WAND_LIGHT_UNITS[index === 0 ? 'glow' : 'small']),
  );
  if (emblem && !color)
    baking.push(bakeSprite({ paint: (ctx) => emblem.paintSmall(ctx, 68) }, 100, scale * WAND_LIGHT_UNITS.emblem));
  return { ...packed(await Promise.all(baking)), rise: magic.rise };
}

export const STORY_BAKERS = {
  ...FIGURE_BAKERS,
  effects: bakeEffects,
  exhibit: bakeExhibit,
  wandLight: bakeWandLight,
};
