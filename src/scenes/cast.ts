import type Phaser from 'phaser';
import { placeAt, type Spots } from '../art/blocking.ts';
import { clamp, halfWidth, type View, type Viewport, wideView } from '../art/frame.ts';
import { FIGURE_REACH, type FramedFigure, type Framing, viewOfPlace } from '../art/framing.ts';
import { isSamePlace } from '../engine/direction/marks.ts';
import type { Cue } from '../engine/direction/types.ts';
import { actingOf, BlockedFigure } from './blocked-figure.ts';
import { isSameView, type Move, type Start } from './camera-moves.ts';
import type { Chores } from './chores.ts';
import type { Frame } from './figure/sheet.ts';
import type { StageContext } from './stage-context.ts';

/** One change of picture, as the cast needs to know it. */
export interface Change {
  framing: Framing;
  viewport: Viewport;
  spots: Spots;
  power: string | undefined;
  /** Without one, everybody is simply there. */
  cue?: Cue;
  /** The setting is new, and whoever has no entrance is found in it. */
  arrives: boolean;
  /** The camera's, if it moves. */
  move?: Move;
  /** Where the move goes during its delay. */
  via?: Framing;
  /** Where a view begins, if the camera cuts before it moves. */
  startOf?: Start;
  /** The camera neither moves nor cuts. */
  holds: boolean;
}

/** A line that appears all at once is still seen to be spoken. */
const LEAST_SPEECH = 1100;

/** In a shot that is held, the camera follows someone who turns or stoops. */
const REFRAMING: Move = { duration: 600, ease: 'Sine.easeInOut' };

/** There is no cut between the last picture and this. */
function isUnbroken({ holds, move, startOf }: Change): boolean {
  return holds || (move !== undefined && !startOf);
}

function beyondEdge(view: View, side: string, { width }: Viewport): View {
  const reach = 0.6 * FIGURE_REACH * view.scale;
  return { ...view, x: side === 'left' ? -reach : width + reach };
}

/** Where another place on the floor lies, in the shot that has this figure where it is. */
function viewOfOther(other: View, { place, view }: FramedFigure, { framing, viewport }: Change): View {
  if (framing.focus === 'wide') return viewOfPlace(wideView(viewport), other);
  const x = view.x + ((other.x - place.x) * view.scale) / place.scale;
  return { ...view, x: clamp(x, beyondEdge(view, 'left', viewport).x, beyondEdge(view, 'right', viewport).x) };
}

function inSight(view: View, { viewport: { width } }: Change): View {
  return { ...view, x: clamp(view.x, 0.08 * width, 0.92 * width) };
}

/** The far end of an entrance or an exit: a spot, a side, or else the nearer side. */
function wings(way: string | undefined, framed: FramedFigure, change: Change): { view: View; isSpot: boolean } {
  const spot = change.spots[way ?? ''];
  if (spot) return { view: viewOfOther(placeAt(spot, halfWidth(change.viewport)), framed, change), isSpot: true };
  const nearer = framed.view.x < change.viewport.width / 2 ? 'left' : 'right';
  return {
    view: beyondEdge(framed.view, way === 'left' || way === 'right' ? way : nearer, change.viewport),
    isSpot: false,
  };
}

/** The figures on the canvas. It walks them on, across and off, and carries them along with the camera. */
export class Cast {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #chores: Chores;
  readonly #present = new Map<string, BlockedFigure>();
  readonly #leaving = new Map<string, BlockedFigure>();
  /** They are not drawn until they are given something to act. */
  readonly #waiting = new Map<string, BlockedFigure>();
  #speech: { speaker?: string; left: number } = { left: 0 };

  constructor(scene: Phaser.Scene, context: StageContext, chores: Chores) {
    this.#chores = chores;
    this.#scene = scene;
    this.#context = context;
  }

  /** The hero, if the shot shows them. */
  get hero(): BlockedFigure | undefined {
    return [...this.#present.values()].find(({ framed }) => framed.figure.hero && framed.inShot);
  }

  /** Everyone in the shot can be seen as they should be. */
  get isReady(): boolean {
    return [...this.#present.values()].every(({ framed, figure }) => !framed.inShot || figure.isReady);
  }

  isDrawn(id: string): boolean {
    return this.#present.get(id)?.figure.isDrawn ?? false;
  }

  change(change: Change): void {
    const { framing, cue, arrives, holds } = change;
    if (!cue || arrives || !holds) for (const id of this.#leaving.keys()) this.#remove(this.#leaving, id);
    // Whoever appears by unmasking is the one who has just left the cast.
    const isUnmasking = framing.figures.some(
      ({ figure: { id } }) => !this.#present.has(id) && cue?.gestures[id] === 'unmask',
    );
    for (const [id, blocked] of this.#present) {
      if (framing.figures.some(({ figure }) => figure.id === id)) continue;
      if (
        cue &&
        !arrives &&
        !isUnmasking &&
        (framing.focus === 'wide' || (isUnbroken(change) && blocked.framed.inShot))
      )
        this.#walkOff(id, blocked, change);
      else this.#remove(this.#present, id);
    }
    for (const framed of framing.figures) this.#direct(framed, change);
    this.#speech = { speaker: cue?.speaker, left: LEAST_SPEECH };
  }

  /** Has the figures of a coming shot baked, those who have yet to come on among them. */
  prepare(figures: readonly FramedFigure[], power: string | undefined): void {
    const coming = figures.filter(({ inShot }) => inShot);
    const isComing = (id: string): boolean => coming.some(({ figure }) => figure.id === id);
    for (const id of this.#waiting.keys()) if (!isComing(id)) this.#remove(this.#waiting, id);
    for (const [id, { figure }] of this.#present) if (!isComing(id)) figure.standDown();
    for (const framed of coming) {
      const { id } = framed.figure;
      const blocked = this.#present.get(id) ?? this.#waiting.get(id) ?? this.#call(framed);
      if (!this.#present.has(id)) this.#waiting.set(id, blocked);
      blocked.figure.prepare(framed.view, actingOf(framed, power));
    }
  }

  update(seconds: number, delta: number, frame: Frame): void {
    this.#speech.left -= delta;
    const isSpeaking = this.#speech.left > 0 || this.#context.feed.typing.value;
    for (const [id, blocked] of [...this.#present, ...this.#leaving]) {
      blocked.figure.talking = isSpeaking && id === this.#speech.speaker;
      blocked.sort();
      blocked.figure.update(seconds, frame);
    }
  }

  destroy(): void {
    for (const group of [this.#present, this.#leaving, this.#waiting])
      for (const id of group.keys()) this.#remove(group, id);
  }

  #call(framed: FramedFigure): BlockedFigure {
    return new BlockedFigure(this.#scene, this.#context, this.#chores, framed);
  }

  #direct(framed: FramedFigure, change: Change): void {
    const { cue, arrives, holds, move, startOf, power } = change;
    const { id, mark } = framed.figure;
    this.#remove(this.#leaving, id);
    const known = this.#present.get(id);
    const before = arrives ? undefined : known?.framed;
    const blocked = known ?? this.#waiting.get(id) ?? this.#call(framed);
    this.#waiting.delete(id);
    this.#present.set(id, blocked);
    blocked.framed = framed;
    // A cut to a hand, or away from one, finds it in its place.
    const wasSeen = before?.inShot && before.spec.showsPalm === framed.spec.showsPalm;
    blocked.figure.act(actingOf(framed, power), !cue || !before || !(wasSeen || move));

    const enters = cue && !before && (cue.enter[id] || !(arrives || cue.gestures[id] === 'unmask'));
    const crosses =
      cue && before && (!isSamePlace(before.figure.mark, mark) || Math.abs(before.place.x - framed.place.x) > 8);
    if (enters && framed.inShot) {
      const { view, isSpot } = wings(cue.enter[id], framed, change);
      blocked.jumpTo(view);
      blocked.walkTo(framed.view, isSpot ? 'from' : undefined);
    } else if (crosses && framed.inShot && (!move || startOf)) {
      // A cut finds them on their way, since one that opened on nobody would look like a fault.
      if (!holds) blocked.jumpTo(inSight(viewOfOther(before.place, framed, change), change));
      blocked.walkTo(framed.view);
    } else if (move && (before || startOf)) {
      if (startOf) blocked.jumpTo(startOf(framed.view));
      blocked.glideTo(framed.view, move, change.via?.figures.find((it) => it.inShot && it.figure.id === id)?.view);
    } else if (!(before && holds && framed.inShot)) blocked.jumpTo(framed.view);
    else if (!isSameView(before.view, framed.view)) blocked.glideTo(framed.view, REFRAMING);

    const gesture = cue?.gestures[id];
    if (gesture) blocked.gesture(gesture);
  }

  #walkOff(id: string, blocked: BlockedFigure, change: Change): void {
    if (!isUnbroken(change)) {
      blocked.framed = { ...blocked.framed, view: viewOfPlace(wideView(change.viewport), blocked.framed.place) };
      blocked.jumpTo(blocked.framed.view);
    }
    const { view, isSpot } = wings(change.cue?.exit[id], blocked.framed, change);
    this.#present.delete(id);
    this.#leaving.set(id, blocked);
    blocked.walkTo(view, isSpot ? 'to' : undefined, () => this.#remove(this.#leaving, id));
  }

  #remove(group: Map<string, BlockedFigure>, id: string): void {
    group.get(id)?.destroy();
    group.delete(id);
  }
}
