/** A person who is a picture file. It stands in for a drawn look of the same height, whose joints the camera uses. */
import { PICTURED } from '../../engine/vocabulary.ts';
import type { Build, Look } from '../figures/look.ts';
import { INK } from '../palette.ts';
import type { Area, Ctx, Image } from '../types.ts';
import { drawIn } from './pictures.ts';

function standIn(build: Build, habit: Look['habit']): Look {
  const outfit = { cloth: INK, trim: INK, legs: INK, length: 1, flare: 1, cuff: 14 };
  return { build, habit, outfit, skin: INK, collar: () => undefined, head: () => undefined };
}

const BUILDS = {
  adult: { standIn: standIn({ legs: 1.36, torso: 1.26, girth: 1.16, head: 0.86 }, 'hang'), height: 410 },
  child: { standIn: standIn({ legs: 1, torso: 1, girth: 1, head: 1 }, 'waist'), height: 340 },
};
const WIDEST = 400;
/** A picture this many times as tall as it is wide is taken for a whole figure, and not for a bust. */
const WHOLE_FIGURE = 1.5;

export function pictureBuildOf(look: string): (typeof BUILDS)['adult'] | undefined {
  if (!look.startsWith(PICTURED)) return undefined;
  return look.startsWith(`${PICTURED}child`) ? BUILDS.child : BUILDS.adult;
}

export function pictureBox(look: string): Area {
  const { height } = pictureBuildOf(look) ?? BUILDS.adult;
  return { x: -WIDEST / 2, y: -height, width: WIDEST, height };
}

export function paintPictured(ctx: Ctx, look: string, image: Image): void {
  const box = pictureBox(look);
  const scale = Math.min(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  drawIn(ctx, image, { x: -width / 2, y: -height, width, height });
}

/** The top of it, filling the square from (0, 0) to (100, 100). */
export function paintPicturedPortrait(ctx: Ctx, image: Image): void {
  const side = Math.min(image.width, image.height * (image.height > WHOLE_FIGURE * image.width ? 0.32 : 1));
  const [width, height] = [(image.width * 100) / side, (image.height * 100) / side];
  drawIn(ctx, image, { x: 50 - width / 2, y: 0, width, height });
}
