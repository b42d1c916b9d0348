import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide, nearestIn, overlap, placeLabels, placeStrip, threadCrosses } from './label-places.ts';

const EMPTY = { width: 500, height: 400, taken: [], faces: [], sights: [] };
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);

test('a label stands by its thing, and leaves it in view', () => {
  const at = { x: 300, y: 120 };
  const sight = { x: 289, y: 109, width: 22, height: 22 };
  const [box] = placeLabels([{ width: 140, height: 32, at }], { ...EMPTY, sights: [sight] });
  const near = nearestIn(box, at);
  expect(overlap(box, sight)).toBe(0);
  expect(Math.hypot(near.x - at.x, near.y - at.y)).toBeLessThan(25);
});

test('labels with nothing to point at make a row along the foot', () => {
  const boxes = placeLabels(
    [100, 120, 90].map((width) => ({ width, height: 32 })),
    EMPTY,
  );
  expect(boxes.map(({ y }) => y)).toEqual([362, 362, 362]);
  expect(boxes.map(({ x }) => x)).toEqual(boxes.map(({ x }) => x).sort((a, b) => a - b));
});

test.each([
  [378, 230],
  [378, 300],
  [510, 530],
  [1280, 480],
])('in a picture %i by %i, four labels cover no face, no button and no other label', (width, height) => {
  const label = fc.record({
    width: fc.integer({ min: 90, max: 160 }),
    at: fc.option(fc.record({ x: share, y: share })),
  });
  const taken = [{ x: width - 90, y: 8, width: 82, height: 36 }];
  const faces = [0.3, 0.7].map((x) => ({ x: x * width - 20, y: height * 0.5, width: 40, height: 40 }));
  fc.assert(
    fc.property(fc.array(label, { minLength: 4, maxLength: 4 }), (wanted) => {
      const labels = wanted.map(({ at, ...it }) => ({
        ...it,
        height: 44,
        at: at ? { x: at.x * width, y: at.y * height } : undefined,
      }));
      const boxes = placeLabels(labels, { width, height, taken, faces, sights: [] });
      for (const [index, box] of boxes.entries()) {
        expect(overlap(box, { x: 0, y: 0, width, height })).toBeCloseTo(box.width * box.height);
        expect([...taken, ...faces, ...boxes.slice(0, index)].filter((it) => overlap(box, it) > 0)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a strip runs across the picture, or keeps to the side of a tall question', () => {
  const room = { width: 600, height: 200, faces: [], sights: [], taken: [{ x: 0, y: 0, width: 600, height: 50 }] };
  expect(placeStrip(room)).toMatchObject({ x: 6, width: 588 });
  const beside = { ...room, taken: [...room.taken, { x: 230, y: 50, width: 370, height: 150 }] };
  expect(placeStrip(beside).width).toBeCloseTo(204);
  expect(collide([placeStrip(beside)], beside)).toBe(false);
});

test('the threads of labels on things close together cross nothing', () => {
  const labels = [150, 180, 210, 240].map((x, index) => ({ width: 130, height: 44, at: { x, y: 150 + 12 * index } }));
  const sights = labels.map(({ at }) => ({ x: at.x - 11, y: at.y - 11, width: 22, height: 22 }));
  const placed = placeLabels(labels, { ...EMPTY, sights }).map((box, index) => ({ box, at: labels[index].at }));
  expect(placed.filter((one) => placed.some((other) => one !== other && threadCrosses(one, other)))).toEqual([]);
  expect(placed.filter(({ box }) => sights.some((sight) => overlap(box, sight) > 0))).toEqual([]);
});
