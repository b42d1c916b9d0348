/**
 * Where a shot puts everything on the canvas. As in a film, closer shots cheat: the two of a two-shot are brought
 * together, and the setting, being farther off, grows less than they do.
 */
import { LOW_POSES } from '../engine/direction/cast.ts';
import type { Picture, StagedFigure } from '../engine/direction/picture.ts';
import { WAND } from '../engine/vocabulary.ts';
import { handAt, headAt, touchOf, wandTip } from './figures/figure.ts';
import { clamp, clearHeight, halfWidth, project, type View, type Viewport, wideView } from './frame.ts';
import { pictureBuildOf } from './own/figure.ts';
import { type FigurePosition, positionsFor, type Spots } from './positions.ts';
import { type FigureSpec, HEIGHT, type Light, NARROWEST, type Spot } from './types.ts';

/** What framing needs to know of a setting. */
export interface SettingFacts {
  light: Light;
  spots: Spots;
}

export interface FramedFigure {
  figure: StagedFigure;
  spec: FigureSpec;
  /** On the floor of the setting. */
  place: FigurePosition;
  /** On the canvas. Whoever is out of the shot waits just beyond its edge. */
  view: View;
  inShot: boolean;
  /** From 0 to 1: the greater is drawn in front. */
  nearness: number;
}

export interface Framing {
  view: View;
  /** `soft` is out of focus, behind people or a thing. `detail` is painted afresh for this view. */
  focus: 'wide' | 'soft' | 'detail';
  figures: FramedFigure[];
}

type Point = { x: number; y: number };
type UnframedFigure = Omit<FramedFigure, 'view' | 'inShot' | 'nearness'>;

/** The units of a figure that each shot fits into the clear height, and the least that it fits into the width. */
const FIT = {
  two: { height: 310, width: 345 },
  close: { height: 205, width: 135 },
  hand: { height: 250, width: 240 },
  palm: { height: 80, width: 62 },
};
const SETTING_ZOOM = { two: 1.7, close: 2.3, hand: 2.3, thing: 1.5 };
const TIGHTER = 1.12;
/** A figure's reach to either side, with its cloak, hat and wand. */
export const FIGURE_REACH = 200;
const SPOT_SHARE = 0.6;
const MOST_DETAIL = 5;

/** A view with `point` at `target` on the canvas, or as near as it can be without showing past the setting's edges. */
function viewOn(point: Point, target: Point, scale: number, viewport: Viewport, half: number, floor: number): View {
  return {
    x: Math.round(clamp(target.x - point.x * scale, viewport.width - half * scale, half * scale)),
    y: Math.round(clamp(target.y - point.y * scale, floor - HEIGHT * scale, 0)),
    scale,
  };
}

function middleOf(viewport: Viewport): Point {
  return { x: viewport.width / 2, y: clearHeight(viewport) / 2 };
}

function softView(point: Point, zoom: number, viewport: Viewport): View {
  const scale = Math.max(wideView(viewport).scale * zoom, viewport.height / HEIGHT);
  return viewOn(point, middleOf(viewport), scale, viewport, halfWidth(viewport), viewport.height);
}

export function detailView(spot: Spot, viewport: Viewport): View {
  const wide = wideView(viewport).scale;
  const fitted = (SPOT_SHARE * Math.min(viewport.width * 1.2, clearHeight(viewport))) / spot.size;
  const painted = Math.max(halfWidth(viewport), (HEIGHT * NARROWEST) / 2);
  // A picture file goes on past the frame, and its spot may lie in the part that is cropped.
  const half = Math.abs(spot.x) > painted ? Math.abs(spot.x) + spot.size / 2 : painted;
  return viewOn(
    spot,
    middleOf(viewport),
    clamp(fitted, 1.25 * wide, MOST_DETAIL * wide),
    viewport,
    half,
    clearHeight(viewport),
  );
}

/** The side of the square that a thing's painting fills, and its middle. */
export function exhibitArea(viewport: Viewport): Point & { size: number } {
  const size = 2 * Math.round(0.43 * Math.min(viewport.width, clearHeight(viewport)));
  return { x: Math.round(viewport.width / 2), y: Math.round(clearHeight(viewport) * 0.48), size };
}

function scaleFor({ height, width }: { height: number; width: number }, viewport: Viewport, tight = false): number {
  // Shoulders may go behind the cover, so it costs a shot only part of its size.
  const tall = (2 * viewport.height + clearHeight(viewport)) / 3;
  return Math.min(tall / height, viewport.width / width) * (tight ? TIGHTER : 1);
}

/** Puts a point of a figure at `target`, but never leaves its feet in mid-air. */
function viewWith(point: Point, target: Point, scale: number, viewport: Viewport): View {
  const y = Math.max(target.y - point.y * scale, 0.92 * clearHeight(viewport));
  return { x: Math.round(target.x - point.x * scale), y: Math.round(y), scale };
}

/** A head as it is with its owner at ease, so that a change of mood or of attitude does not move the camera. */
function restingHead({ spec }: UnframedFigure): Point {
  const pose = LOW_POSES.includes(spec.pose) ? spec.pose : 'stand';
  return headAt({ ...spec, pose, emotion: 'neutral' });
}

/** Where the camera takes a head to be. Only a deep stoop or a recoil makes it follow. */
function framedHead(one: UnframedFigure): Point {
  const [resting, posed] = [restingHead(one), headAt(one.spec)];
  const isFar = Math.hypot(posed.x - resting.x, posed.y - resting.y) > 20;
  return isFar ? { x: 0.3 * resting.x + 0.7 * posed.x, y: 0.5 * (resting.y + posed.y) } : resting;
}

function twoShot(pair: UnframedFigure[], viewport: Viewport, tight?: boolean): View[] {
  const scale = scaleFor(FIT.two, viewport, tight);
  const apart = Math.min(0.25 * viewport.width, 128 * scale);
  const heads = pair.map(framedHead);
  const level = heads.reduce((sum, { y }) => sum + y / 2, 0);
  const isFirstLeft = (pair[0]?.place.x ?? 0) <= (pair[1]?.place.x ?? 0);
  return heads.map((head, index) => {
    // The taller stays the taller, but by less, so that both faces are in the picture.
    const rise = clamp((head.y - level) * 0.6, -26, 26) * scale;
    const x = viewport.width / 2 + (isFirstLeft === (index === 0) ? -apart : apart);
    return viewWith(head, { x, y: 0.45 * clearHeight(viewport) + rise }, scale, viewport);
  });
}

function closeUp(one: UnframedFigure, viewport: Viewport, tight?: boolean): View {
  const scale = scaleFor(FIT.close, viewport, tight);
  // The face is off center, on the side where they stand, which leaves the side that they look to empty.
  const offset = clamp(viewport.width / 2 - 84 * scale, 0, 0.15 * viewport.width);
  const looksLeft = (one.place.facing === 'left') !== one.figure.turnedAway;
  const target = { x: viewport.width / 2 + (looksLeft ? offset : -offset), y: 0.49 * clearHeight(viewport) };
  return viewWith(framedHead(one), target, scale, viewport);
}

function handShot({ spec }: UnframedFigure, viewport: Viewport): View {
  const hand = handAt(spec);
  const target = { x: viewport.width / 2, y: 0.58 * clearHeight(viewport) };
  if (spec.showsPalm)
    return viewWith({ x: hand.x + 2, y: hand.y - 12 }, middleOf(viewport), scaleFor(FIT.palm, viewport), viewport);
  const tip = spec.pose === 'cast' ? wandTip(spec) : null;
  // A raised wand is shown with the face that watches it; anything else in a hand is shown alone, and larger.
  if (!tip) return viewWith(hand, middleOf(viewport), 2 * scaleFor(FIT.hand, viewport), viewport);
  const head = headAt(spec);
  return viewWith({ x: 0.45 * tip.x + 0.55 * head.x, y: hand.y }, target, scaleFor(FIT.hand, viewport), viewport);
}

/** The subjects in their views, and everyone else beyond the edge on their own side of `x`. */
function framed(
  all: UnframedFigure[],
  views: Map<UnframedFigure, View>,
  x: number,
  scale: number,
  viewport: Viewport,
): FramedFigure[] {
  const y = [...views.values()][0]?.y ?? viewport.height + 100 * scale;
  return all.map((it) => {
    // The shorter is in front, so that the taller's hand does not come across their face.
    const nearness = it.spec.touching ? 0.9 + precedence(it) : 1 + restingHead(it).y / HEIGHT;
    const beyond = it.place.x < x ? -FIGURE_REACH * scale : viewport.width + FIGURE_REACH * scale;
    return { ...it, view: views.get(it) ?? { x: beyond, y, scale }, inShot: views.has(it), nearness };
  });
}

export function figureView(wide: View, place: View): View {
  const { x, y } = project(wide, place);
  return { x: Math.round(x), y: Math.round(y), scale: wide.scale * place.scale };
}

function figureSpecOf(figure: StagedFigure, cast: readonly StagedFigure[], light: Light): FigureSpec {
  const { look, emotion, pose, wand = false, unmasked, touching, isFromBehind } = figure;
  const other = cast.find(({ id }) => id === touching?.other);
  // What is handed over is still the giver's in the picture.
  const holds = touching?.kind === 'give' ? (touching.leads ? other?.holds : undefined) : figure.holds;
  return {
    ...{ look, emotion, pose, light, unmasked, isFromBehind, wand },
    facing: 'right',
    holds: holds === WAND || wand ? undefined : holds,
    touching: touching && other && { ...touching, other: { look: other.look, pose: other.pose, emotion: 'neutral' } },
  };
}

/** Of two who touch, one is drawn just in front of the other. */
function precedence({ spec }: UnframedFigure): number {
  return touchOf(spec)?.isInFront ? 0.002 : 0;
}

/** Where `other` is, in a view that keeps them as far from `one` as they stand. */
function viewBeside(view: View, one: UnframedFigure, other: UnframedFigure): View {
  return { ...view, x: Math.round(view.x + ((other.place.x - one.place.x) * view.scale) / one.place.scale) };
}

function touchingShot(one: UnframedFigure, other: UnframedFigure, viewport: Viewport, tight?: boolean): View[] {
  const offset = (other.place.x - one.place.x) / one.place.scale;
  const [a, b] = [headAt(one.spec), headAt(other.spec)];
  const fit = { height: FIT.two.height + 0.9 * Math.abs(a.y - b.y), width: Math.abs(offset + b.x - a.x) + 170 };
  const middle = { x: (a.x + offset + b.x) / 2, y: (a.y + b.y) / 2 };
  const target = { x: viewport.width / 2, y: 0.38 * clearHeight(viewport) };
  const view = viewWith(middle, target, scaleFor(fit, viewport, tight), viewport);
  return [view, viewBeside(view, one, other)];
}

export function framingOf({ cast, shot }: Picture, { light, spots }: SettingFacts, viewport: Viewport): Framing {
  const wide = wideView(viewport);
  const gapOf = (figure: StagedFigure): number => touchOf(figureSpecOf(figure, cast, light))?.gap ?? 0;
  const places = positionsFor(cast, halfWidth(viewport), spots, gapOf);
  const isWide = !cast.some(({ id }) => shot.people.includes(id));
  const all = cast.flatMap((figure): UnframedFigure[] => {
    const place = places.get(figure.id);
    if (!place) return [];
    const spec = figureSpecOf(figure, cast, light);
    const isBare = !spec.wand && !spec.holds && !spec.touching && !pictureBuildOf(spec.look);
    const showsPalm = shot.kind === 'detail' && shot.people.includes(figure.id) && isBare;
    // A closer shot takes someone away from the seat that is painted for them.
    const stool = !(isWide && figure.hasSeat);
    const seat = figure.hasSeat ? spots[figure.mark.spot ?? '']?.seat : undefined;
    // The hand that is shown is the left, which leads when its owner faces right.
    return [{ figure, place, spec: { ...spec, facing: showsPalm ? 'right' : place.facing, stool, seat, showsPalm } }];
  });

  const spot = spots[shot.spot ?? ''];
  if (spot)
    return {
      view: detailView(spot, viewport),
      focus: 'detail',
      figures: framed(all, new Map(), spot.x, 2 * wide.scale, viewport),
    };
  if (shot.thing) {
    const view = softView({ x: 0, y: 520 }, SETTING_ZOOM.thing, viewport);
    return { view, focus: 'soft', figures: framed(all, new Map(), 0, 2 * wide.scale, viewport) };
  }
  const subjects = all.filter(({ figure }) => shot.people.includes(figure.id));
  const [first] = subjects;
  if (!first)
    return {
      view: wide,
      focus: 'wide',
      figures: all.map((it) => ({
        ...it,
        view: figureView(wide, it.place),
        inShot: true,
        nearness: it.place.y / (2 * HEIGHT) + precedence(it),
      })),
    };

  const kind = shot.kind === 'two' || shot.kind === 'close' ? shot.kind : 'hand';
  const partner = all.find(({ figure }) => figure.id === first.figure.touching?.other);
  const views =
    kind === 'two'
      ? partner
        ? touchingShot(first, partner, viewport, shot.tight)
        : twoShot(subjects, viewport, shot.tight)
      : [(kind === 'close' ? closeUp : handShot)(first, viewport, shot.tight)];
  const heads = subjects.map((it) => project(it.place, restingHead(it)));
  const mean = (axis: 'x' | 'y'): number => heads.reduce((sum, head) => sum + head[axis], 0) / heads.length;
  const zoom = SETTING_ZOOM[kind] * (shot.tight ? Math.sqrt(TIGHTER) : 1);
  const byFigure = new Map(subjects.map((it, index) => [it, views[index] ?? wide]));
  if (partner && !byFigure.has(partner)) byFigure.set(partner, viewBeside(views[0] ?? wide, first, partner));
  return {
    view: softView({ x: mean('x'), y: mean('y') - 50 }, zoom, viewport),
    focus: 'soft',
    figures: framed(all, byFigure, mean('x'), views[0]?.scale ?? 1, viewport),
  };
}
