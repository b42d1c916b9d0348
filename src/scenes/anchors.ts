import { headAt } from '../art/figures/figure.ts';
import { clamp, clearHeight, project, type View, type Viewport } from '../art/frame.ts';
import type { Framing } from '../art/framing.ts';
import type { Spots } from '../art/positions.ts';
import type { Spot } from '../art/types.ts';
import type { Anchor, Anchors } from '../systems/stage-feed.ts';

/** Where things are in a shot, once the camera and the cast have come to rest. */
export function anchorsOf({ view, focus, figures }: Framing, spots: Spots, viewport: Viewport): Anchors {
  const anchor = (under: View, spot: Spot): Anchor => {
    const { x, y } = project(under, spot);
    return { x: x / viewport.width, y: y / viewport.height, size: (spot.size * under.scale) / viewport.width };
  };
  const bottom = clearHeight(viewport) / viewport.height;
  const inPicture = Object.entries(spots).flatMap(([name, spot]) => {
    const { x, y, size } = anchor(view, spot);
    const within = { x: clamp(x, 0, 1), y: clamp(y, 0, bottom), size };
    // A wide shot has every spot, though on an upright phone some lie at its very edge.
    return focus === 'wide' || (focus === 'detail' && within.x === x && within.y === y) ? [[name, within]] : [];
  });
  const shown = figures.filter(({ inShot }) => inShot);
  return {
    spots: Object.fromEntries(inPicture),
    heads: Object.fromEntries(shown.map((it) => [it.figure.id, anchor(it.view, headAt(it.spec))])),
    feet: Object.fromEntries(
      (focus === 'wide' ? shown : []).map((it) => [it.figure.id, anchor(it.view, { x: 0, y: 0, size: 130 })]),
    ),
  };
}
