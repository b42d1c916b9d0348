/** One whole frame, stacked as the stage stacks it: for thumbnails, contact sheets and storyboards. */

import type { Picture } from '../engine/direction/picture.ts';
import { BEHIND_CAST, BLAZE_DUSK, blaze, effectScale, WAND_EMBLEM } from './blaze.ts';
import { at, fill, slab } from './brush.ts';
import { effectSprites } from './effect-sprites.ts';
import { showLayout } from './emblem/show-layout.ts';
import { paintExhibit } from './exhibit.ts';
import { handAt, paintFigure, wandTip } from './figures/figure.ts';
import { inView, project } from './frame.ts';
import { exhibitArea, type FramedFigure, type Framing } from './framing.ts';
import { asHeld } from './held.ts';
import { isSpecks } from './motion.ts';
import type { OwnArt } from './own/pictures.ts';
import { fade, INK, NAVY } from './palette.ts';
import { motionsOf, type Painting, type Planes, paintMotions, softPlaneOf } from './planes.ts';
import { softArea } from './soft-plane.ts';
import type { Thing } from './thing.ts';
import type { Ctx } from './types.ts';
import { fillCanvas, newCanvas } from './worker/canvases.ts';

function paintCast(ctx: Ctx, figures: FramedFigure[]): void {
  for (const { figure, spec, view } of figures.filter((it) => it.inShot).sort((a, b) => a.nearness - b.nearness)) {
    const scratch = figure.lit ? ctx : newCanvas(ctx.canvas);
    at(scratch, view.x, view.y, { scale: view.scale, alpha: figure.presence }, () => paintFigure(scratch, spec));
    if (scratch === ctx) continue;
    fillCanvas(scratch, fade(NAVY, 0.24), 'source-atop');
    ctx.drawImage(scratch.canvas, 0, 0);
  }
}

/** The part that is behind the cast, or the rest. */
function paintBlaze(ctx: Ctx, { spec, view }: FramedFigure, { magic, size }: Painting, isBehind: boolean): void {
  const sprites = effectSprites(magic);
  const motions = blaze(magic.rise).flatMap((motion, index) => {
    const paint = (it: Ctx): void => at(it, 0, 0, { scale: motion.size / 100 }, () => sprites[motion.sprite](it));
    return BEHIND_CAST.includes(motion.sprite) === isBehind ? { ...motion, index, sprite: { paint } } : [];
  });
  if (isBehind) fill(ctx, slab(0, 0, size.width, size.height, 0), fade(INK, BLAZE_DUSK));
  paintMotions(ctx, { ...project(view, wandTip(spec) ?? handAt(spec)), scale: effectScale(view, size) }, motions);
}

/** Large at a casting, and otherwise over the wand's tip. */
function paintEmblem(ctx: Ctx, { spec, view }: FramedFigure, { magic, size }: Painting, isCast: boolean): void {
  const tip = wandTip(spec);
  if (isCast) {
    const layout = showLayout(size, project(view, tip ?? handAt(spec)), spec.facing === 'left' ? -1 : 1);
    at(ctx, layout.middle.x, layout.middle.y, {}, () => magic.emblem?.paint(ctx, layout.size));
  } else if (tip)
    inView(ctx, view, () =>
      at(ctx, tip.x, tip.y + WAND_EMBLEM.y, {}, () => magic.emblem?.paintSmall(ctx, 0.68 * WAND_EMBLEM.size)),
    );
}

/** The same, with the picture of each person who is one, and the painter of whatever they hold. */
export async function withPictures(framing: Framing, own: Pick<OwnArt, 'figure' | 'thing'>): Promise<Framing> {
  const figures = framing.figures.map(async ({ spec, ...rest }) => ({
    ...rest,
    spec: {
      ...spec,
      picture: await own.figure(spec.look, spec.emotion),
      thing: asHeld(spec.holds ? await own.thing(spec.holds) : undefined),
    },
  }));
  return { ...framing, figures: await Promise.all(figures) };
}

/** `planes` were painted for the framing's view if that is a detail, and otherwise for the wide one. */
export function paintStill(
  ctx: Ctx,
  picture: Picture,
  framing: Framing,
  painting: Painting,
  planes: Planes,
  thing?: Thing,
): void {
  const { view, focus, figures } = framing;
  const motions = motionsOf(painting).filter((motion) => focus !== 'soft' || isSpecks(motion));
  if (focus === 'soft') {
    const { canvas } = softPlaneOf(planes, painting);
    ctx.drawImage(canvas, ...softArea(canvas, view));
  } else ctx.drawImage(planes.back.canvas, 0, 0);
  paintMotions(
    ctx,
    view,
    motions.filter(({ front }) => !front),
  );
  const blazing = picture.blazing && figures.find(({ figure, inShot }) => figure.hero && inShot);
  if (blazing) paintBlaze(ctx, blazing, painting, true);
  paintCast(ctx, figures);
  if (focus !== 'soft') ctx.drawImage(planes.front.canvas, 0, 0);
  paintMotions(
    ctx,
    view,
    motions.filter(({ front }) => front),
  );
  if (blazing) paintBlaze(ctx, blazing, painting, false);
  const hero = figures.find(({ figure, inShot }) => figure.hero && inShot);
  if (hero) paintEmblem(ctx, hero, painting, hero === blazing);
  const { x, y, size } = exhibitArea(painting.size);
  if (picture.shot.thing)
    inView(ctx, { x, y, scale: 1 }, () =>
      paintExhibit(ctx, size, thing, { icon: picture.icon, writing: picture.thingWriting }, painting.magic),
    );
}
