/** Measures the labels on the picture and what they must keep clear of, and puts each in its place. */
import { type ElementPart, noChange } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import type { Anchor, Anchors } from '../../systems/stage-feed.ts';
import { type Box, collide, placeLabels, placeStrip, threadCrosses, threadOf } from './label-places.ts';

/** These give way to a strip of labels. */
const YIELDING = '.caption, .lesson';
const KEEP_CLEAR = '.story :is(.corner, .caption, [data-keep-clear])';
/** Hair and hats reach beyond the head that the stage measures. */
const FACE = 1.35;
/** How much of a thing is kept in view, in pixels: at least its ring, and no more than the middle of a large one. */
const SIGHT = { least: 22, most: 56 };

function setPixels({ style }: HTMLElement, values: object): void {
  for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, `${Math.round(value)}px`);
}

function arrange(layer: HTMLElement, { spots, heads }: Anchors, covered: number): void {
  const scrolled = layer.scrollLeft;
  layer.toggleAttribute('data-strip', false);
  const frame = layer.getBoundingClientRect();
  const around = ({ x, y }: Anchor, side: number): Box => ({
    x: x * frame.width - side / 2,
    y: y * frame.height - side / 2,
    width: side,
    height: side,
  });
  const within = (element: Element): Box => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - frame.x, y: y - frame.y, width, height };
  };
  const elements = [...layer.querySelectorAll<HTMLElement>(':scope > *')];
  const anchors = elements.map(({ dataset: { spot = '', person = '' } }) => {
    const anchor = spots[spot] ?? heads[person] ?? spots[person];
    // A detail of someone's hand leaves their head out of the picture.
    return anchor && [anchor.x, anchor.y].every((share) => share >= 0 && share <= 1) ? anchor : undefined;
  });
  const points = anchors.map((anchor) => anchor && around(anchor, 0));
  const boxesOf = (selector: string): Box[] =>
    [...document.querySelectorAll(selector)].map(within).filter(({ width }) => width > 0);
  const room = {
    width: frame.width,
    height: frame.height * (1 - covered),
    taken: boxesOf(KEEP_CLEAR),
    faces: Object.values(heads).map((head) => around(head, head.size * frame.width * FACE)),
    sights: [
      ...anchors.flatMap((it) =>
        it ? around(it, Math.max(SIGHT.least, Math.min(SIGHT.most, it.size * frame.width))) : [],
      ),
      // A notice soon passes, so labels avoid it only where there is room.
      ...boxesOf('.names span, [data-notices] > p'),
    ],
  };
  const place = (isTight: boolean): Box[] => {
    layer.toggleAttribute('data-tight', isTight);
    return placeLabels(
      elements.map(({ offsetWidth: width, offsetHeight: height }, index) => ({ width, height, at: points[index] })),
      room,
    );
  };
  layer.style.setProperty('--count', String(elements.length));
  const roomy = place(false);
  const boxes = collide(roomy, { ...room, taken: [...room.taken, ...room.faces] }) ? place(true) : roomy;
  if (collide(boxes, room)) {
    setPixels(layer, placeStrip({ ...room, taken: boxesOf(`${KEEP_CLEAR}:not(${YIELDING})`) }));
    layer.toggleAttribute('data-tight', false);
    layer.toggleAttribute('data-strip', true);
    layer.scrollLeft = scrolled;
    return;
  }
  const placed = boxes.map((box, index) => ({ box, at: points[index] }));
  for (const [index, label] of placed.entries()) {
    const element = elements[index];
    if (!element) continue;
    // Where no place is clear, a label goes without its thread.
    if (placed.some((other) => other !== label && threadCrosses(label, other))) label.at = undefined;
    const { box, at } = label;
    const from = at && threadOf(box, at)[0];
    const values = {
      x: box.x,
      y: box.y,
      ...(at && from && { 'from-x': from.x - box.x, length: Math.hypot(at.x - from.x, at.y - from.y) }),
    };
    setPixels(element, values);
    if (at && from) element.style.setProperty('--angle', `${Math.atan2(at.y - from.y, at.x - from.x)}rad`);
    element.dataset.place = !at ? 'docked' : element.dataset.spot ? 'spot' : 'person';
  }
}

class Arranged extends AsyncDirective {
  #arrange = (): void => undefined;
  readonly #sizes = new ResizeObserver(() => this.#arrange());

  render(_anchors: Anchors, _covered: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [anchors, covered]: Parameters<Arranged['render']>): unknown {
    this.#arrange = () => arrange(element as HTMLElement, anchors, covered);
    // The labels are in the page once the current render is done. The observer's first report comes before any paint.
    queueMicrotask(() => {
      this.#sizes.disconnect();
      if (!this.isConnected) return;
      for (const part of [
        element.parentElement ?? element,
        ...element.children,
        ...document.querySelectorAll(KEEP_CLEAR),
      ])
        this.#sizes.observe(part);
    });
    return noChange;
  }

  override disconnected(): void {
    this.#sizes.disconnect();
  }
}

/** For the element whose children are the labels. A child names its thing in `data-spot` or `data-person`. */
export const arranged = directive(Arranged);
