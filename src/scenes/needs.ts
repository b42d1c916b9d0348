/** What a picture cannot be shown without. Anything else has something to stand in for it until it is baked. */
import type { Viewport } from '../art/frame.ts';
import { type FramedFigure, framingOf, type SettingFacts } from '../art/framing.ts';
import { isSameState, type Picture, type SettingState } from '../engine/direction/picture.ts';
import { effectsOf } from '../engine/direction/types.ts';
import type { CuedPicture } from '../systems/stage-feed.ts';
import { actingOf } from './actor.ts';
import type { Need } from './assets.ts';
import { exhibitOrder } from './exhibit.ts';
import { openingPosture } from './figure/acting.ts';
import { detailAt, ordersFor, ROUGH } from './figure/orders.ts';
import { effectsOrder } from './line-effects.ts';
import { settingOrder } from './setting-view.ts';

/** What the stage has already. */
export interface OnStage {
  setting?: { picture: Picture; facts: SettingFacts };
  /** The setting as it was last seen. */
  seen?: SettingState;
  isDrawn(id: string): boolean;
}

function needFigure(need: Need, framed: FramedFigure, { cue, power }: CuedPicture, framing = ROUGH): void {
  const posture = openingPosture(actingOf(framed, power), cue?.gestures[framed.figure.id]);
  for (const order of ordersFor([posture], framed.spec.light, framing)) need('part', order);
}

export function listNeeds(need: Need, picture: CuedPicture, size: Viewport, { setting, seen, isDrawn }: OnStage): void {
  const isHere = setting?.picture.setting === picture.setting;
  const facts = isHere ? setting.facts : need('setting', settingOrder(picture, size));
  const exhibit = exhibitOrder(picture, size);
  if (exhibit) need('exhibit', exhibit);
  if (effectsOf(picture.cue).length > 0 || picture.blazing) need('effects', effectsOrder(picture, size));
  if (!facts) return;

  const { focus, view, figures } = framingOf(picture, facts, size);
  for (const framed of figures.filter(({ inShot }) => inShot)) {
    // A hand is lifted to be seen, so the parts already baked would leave the picture empty, and rough ones are too rough.
    if (framed.spec.showsPalm) needFigure(need, framed, picture, detailAt(framed.view, size.height));
    else if (!isDrawn(framed.figure.id)) needFigure(need, framed, picture);
  }
  if (!isHere || isSameState(setting.picture, picture)) return;

  // What vanishes or returns does so with its effect, and in a detail is first seen as it was.
  if (focus === 'wide') need('setting', settingOrder(picture, size));
  if (focus !== 'detail') return;
  need('setting', settingOrder(picture, size, view));
  if (picture.cue && seen)
    need('setting', settingOrder({ ...picture, scenery: seen.scenery, writing: seen.writing }, size, view));
}

/** The cast of a picture that has no canvas yet, and so might face either way. */
export function listCast(need: Need, picture: CuedPicture): void {
  const painter = need('painter', { id: picture.setting });
  if (!painter) return;
  const { figures } = framingOf(picture, { light: painter.light, spots: {} }, { width: 1000, height: 1000 });
  for (const framed of figures)
    for (const facing of ['left', 'right'] as const)
      needFigure(need, { ...framed, spec: { ...framed.spec, facing } }, picture);
}
