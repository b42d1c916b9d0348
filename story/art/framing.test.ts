import { describe, expect, test } from 'vitest';
import { handAt, headAt } from '#art/figures/figure.ts';
import { LOOKS } from '#art/figures/looks.ts';
import { clearHeight, halfWidth, project } from '#art/frame.ts';
import { framingOf } from '#art/framing.ts';
import { newcomer } from '../../src/engine/direction/cast.ts';

const setting = {
  light: { color: '#ffffff', from: 'left' },
  spots: { corner: { x: -390, y: 40, size: 30 }, seat: { x: -180, y: 850, size: 100 } },
};
const figure = (look, slot, { spot, ...change } = {}) => ({
  ...newcomer(look, { slot, spot, depth: 0, paces: 0 }),
  look,
  ...change,
});
const frame = (cast, shot, viewport) => framingOf({ cast, shot: { people: [], ...shot } }, setting, viewport);

test('someone on a trunk takes it into a two-shot, and anyone else brings a stool', () => {
  const spots = { trunk: { x: -180, y: 850, size: 100, seat: '#6c2c6c' } };
  const cast = [
    figure('luna', -1, { spot: 'trunk', pose: 'seated', hasSeat: true }),
    figure('octavio', 1, { pose: 'seated' }),
  ];
  const seatsIn = (shot) =>
    Object.fromEntries(
      framingOf({ cast, shot }, { ...setting, spots }, { width: 1280, height: 720 }).figures.map(({ spec }) => [
        spec.look,
        spec.stool && (spec.seat ?? 'stool'),
      ]),
    );
  expect(seatsIn({ kind: 'two', people: ['luna', 'octavio'] })).toEqual({ luna: '#6c2c6c', octavio: 'stool' });
  expect(seatsIn({ kind: 'wide', people: [] })).toEqual({ luna: false, octavio: 'stool' });
});

function facesOf({ figures }) {
  return figures
    .filter(({ inShot }) => inShot)
    .map(({ spec, view }) => ({ ...project(view, headAt(spec)), size: headAt(spec).size * view.scale }));
}

describe.each([
  { width: 460, height: 520 },
  { width: 1920, height: 1080 },
  { width: 1280, height: 720, covered: 0.33 },
  { width: 390, height: 844, covered: 0.33 },
  { width: 844, height: 390, covered: 0.4 },
])('at %j', (viewport) => {
  const isSeen = ({ x, y, size }) =>
    Math.abs(x - viewport.width / 2) < viewport.width / 2 - 0.4 * size &&
    y > 0.4 * size &&
    y < clearHeight(viewport) - 0.3 * size;
  const isApart = (faces) =>
    faces.every((a) => faces.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) > 0.45 * (a.size + b.size)));

  test.each(['stand', 'seated'])('a scarred palm is held out large, facing either way, in the pose %s', (pose) => {
    for (const slot of [-2, 2]) {
      const cast = [figure('father', slot, { pose, toward: 'octavio' }), figure('octavio', 0)];
      const { spec, view } = frame(cast, { kind: 'detail', people: ['father'] }, viewport).figures[0];
      const size = 28 * view.scale;
      expect(isSeen({ ...project(view, handAt(spec)), size })).toBe(true);
      expect(Math.abs(handAt(spec).x - headAt(spec).x)).toBeGreaterThan(50);
      expect(size).toBeGreaterThan(0.3 * Math.min(viewport.width, clearHeight(viewport)));
    }
  });

  test.each(['stand', 'sit', 'seated', 'kneel'])(
    'a two-shot has both faces clear when one is in the pose %s',
    (pose) => {
      for (const look of LOOKS.keys()) {
        const cast = [figure('octavio', -2, { id: 'a', pose, toward: 'b' }), figure(look, 2, { id: 'b', toward: 'a' })];
        const faces = facesOf(frame(cast, { kind: 'two', people: ['a', 'b'], tight: true }, viewport));
        expect(faces.map(isSeen), look).toEqual([true, true]);
        expect(faces[0].x).toBeLessThan(faces[1].x);
        expect(isApart(faces), look).toBe(true);
      }
    },
  );

  test('a close-up has one face, a third of the height or more, with room on the side that it looks to', () => {
    for (const look of LOOKS.keys()) {
      const cast = [figure(look, -1, { id: 'a' }), figure('luna', 1)];
      const faces = facesOf(frame(cast, { kind: 'close', people: ['a'] }, viewport));
      expect(faces.map(isSeen), look).toEqual([true]);
      expect(faces[0].size / clearHeight(viewport), look).toBeGreaterThan(1 / 3);
      expect(faces[0].x).toBeLessThan(viewport.width / 2 + 0.1 * faces[0].size);
    }
  });

  test('a wide shot has five faces clear, though one of them sits where another was to stand', () => {
    const cast = ['octavio', 'luna', 'mira', 'cassian', 'ilyra'].map((look, index) =>
      figure(look, index - 2, index === 2 ? { spot: 'seat' } : {}),
    );
    const faces = facesOf(frame(cast, { kind: 'wide' }, viewport));
    expect(faces.filter(isSeen)).toHaveLength(5);
    expect(isApart(faces)).toBe(true);
  });

  test('a detail keeps within the painting, and one of a spot that is not painted is wide', () => {
    const { view, focus } = frame([], { kind: 'detail', spot: 'corner' }, viewport);
    const corner = project(view, { x: -Math.max(400, halfWidth(viewport)), y: 0 });
    expect(focus).toBe('detail');
    expect(Math.max(corner.x, corner.y)).toBeLessThan(1);
    expect(frame([], { kind: 'detail', spot: 'nowhere' }, viewport).focus).toBe('wide');
  });
});
