import { describe, expect, it } from 'vitest';
import { FIGURE_BOX, handAt, paintFigure, touchOf, wandTip } from '#art/figures/figure.ts';
import { stepsOf } from '#art/figures/gestures.ts';
import { LOOKS, UnknownLookError } from '#art/figures/looks.ts';
import { paintPortrait } from '#art/figures/portrait.ts';
import { postureFor } from '#art/figures/poses.ts';
import { blend } from '#art/figures/posture.ts';
import { skeletonFor } from '#art/figures/skeleton.ts';
import { cycleLength, striding } from '#art/figures/walk.ts';
import { EMOTIONS, GESTURES, POSES } from '../../src/engine/vocabulary.ts';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../tools/art/testing/pixels.ts';
import characters from '../characters.json';

const looks = [...LOOKS.keys()];
const light = { color: '#ffd27a', from: 'right' };
const spec = (change) => ({
  look: 'octavio',
  emotion: 'neutral',
  pose: 'stand',
  facing: 'right',
  light,
  wand: true,
  ...change,
});
const scale = 0.2;
const BOX = {
  width: FIGURE_BOX.width * scale,
  height: FIGURE_BOX.height * scale,
  x: -FIGURE_BOX.x * scale,
  y: -FIGURE_BOX.y * scale,
  scale,
};
const figure = (change) => pixelsOf(BOX, (ctx) => paintFigure(ctx, spec(change)));

describe('the cast', () => {
  it('has a look for every figure in the story', () => {
    const figures = Object.values(characters).flatMap((character) => character.figure ?? []);
    expect(looks).toEqual(expect.arrayContaining(figures));
  });

  it.each(['nobody', 'constructor'])('refuses the unknown look "%s" by name', (look) => {
    expect(() => figure({ look })).toThrow(UnknownLookError);
    expect(() => handAt(spec({ look }))).toThrow(`"${look}"`);
  });

  it('leaves the ground of a portrait transparent', () => {
    const pixels = pixelsOf({ width: 120, height: 120, x: 10, y: 10 }, (ctx) =>
      paintPortrait(ctx, 'cassian', 'neutral'),
    );
    expect(inkBounds(pixels, 120)).toMatchObject({ top: 10, bottom: 109 });
    expect(inkBounds(pixels, 120).left).toBeGreaterThan(10);
  });

  it('has every outfit that the story names', () => {
    const named = Object.values(characters).flatMap(({ figure, outfits = [] }) =>
      outfits.map((it) => `${figure}/${it}`),
    );
    expect([...LOOKS.keys()]).toEqual(expect.arrayContaining(named));
  });

  it.each([
    ['octavio', 'luna', 'stand'],
    ['father', 'wren', 'stand'],
    ['mira', 'chairman', 'seated'],
  ])('joins the hands of %s and %s (%s)', (a, b, pose) => {
    const [one, other] = [spec({ look: a, wand: false }), spec({ look: b, pose, facing: 'left', wand: false })];
    const left = { ...one, touching: { kind: 'hand', leads: true, other } };
    const [own, theirs] = [handAt(left), handAt({ ...other, touching: { kind: 'hand', leads: false, other: one } })];
    expect(Math.hypot(own.x - touchOf(left).gap - theirs.x, own.y - theirs.y)).toBeLessThan(8);
  });

  it('lets any two hold hands', () => {
    const hands = looks.map((look) => handAt(spec({ look, pose: 'reach' })));
    expect(new Set(hands.map(({ y }) => y)).size).toBe(1);
    expect(handAt(spec({ pose: 'reach', facing: 'left' })).x).toBe(-handAt(spec({ pose: 'reach' })).x);
  });

  it('keeps the stiff hand on the left, whichever way its owner faces', () => {
    for (const facing of ['left', 'right']) expect(handAt(spec({ look: 'father', facing })).x).toBeGreaterThan(0);
  });

  it('shows a wand only in a free hand of someone who has one', () => {
    for (const pose of POSES) {
      expect(wandTip(spec({ pose, wand: false }))).toBeNull();
      expect(wandTip(spec({ pose, look: 'wren' }))).toBeNull();
      expect(wandTip(spec({ pose, look: 'archivist' }))).toBeNull();
      const shows = changedPixels(figure({ pose }), figure({ pose, wand: false })) > 0;
      expect(wandTip(spec({ pose })) !== null, pose).toBe(shows);
    }
  });

  it.each(['left', 'right'])('ends the painted wand at its tip, facing %s', (facing) => {
    const casting = spec({ pose: 'cast', facing });
    const { x, y } = wandTip(casting);
    const [, , , alpha] = pixelsOf({ width: 1, height: 1, x: -x, y: -y }, (ctx) => paintFigure(ctx, casting));
    expect(alpha).toBeGreaterThan(200);
  });
});

describe.each(looks)('%s', (look) => {
  it.each(['stand', 'cast', 'reach', 'asleep'])('is not cut off by the box in the pose %s', (pose) => {
    // These lean and tilt the farthest either way.
    for (const emotion of ['laughing', 'grieving']) {
      const { left, right, top } = inkBounds(figure({ look, pose, emotion }), BOX.width, 128);
      expect(left, emotion).toBeLessThan(right);
      expect(Math.min(left, top, BOX.width - 1 - right), emotion).toBeGreaterThan(0);
    }
  });

  it('has faces that differ at 48 pixels', () => {
    const faces = EMOTIONS.map((emotion) =>
      pixelsOf({ width: 48, height: 48, scale: 0.48 }, (ctx) => paintPortrait(ctx, look, emotion)),
    );
    for (const [one, other] of pairsOf(faces)) expect(changedPixels(one, other)).toBeGreaterThan(80);
  });

  it('blinks with the eyes alone', () => {
    const changed = changedPixels(figure({ look }), figure({ look, blink: true }));
    expect(changed).toBeGreaterThan(5);
    expect(changed).toBeLessThan(100);
  });

  it('speaks with the mouth alone', () => {
    const changed = changedPixels(figure({ look }), figure({ look, speaking: true }));
    expect(changed).toBeGreaterThan(1);
    expect(changed).toBeLessThan(40);
  });
});

describe('movement', () => {
  it.each(GESTURES)('shows the gesture %s, and ends it in the pose that it began in', (gesture) => {
    const look = gesture === 'unmask' ? 'lucan' : 'octavio';
    expect(changedPixels(figure({ look }), figure({ look, gesture }))).toBeGreaterThan(60);
    for (const pose of POSES) {
      const rest = postureFor(spec({ look, pose }));
      expect(stepsOf(gesture, rest).at(-1).to).toBe(rest);
    }
  });

  it.each(['masked', 'lucan'])('unmasks %s from the mask to Lucan', (look) => {
    const heads = stepsOf('unmask', postureFor(spec({ look, unmasked: true }))).map(({ to }) => to.head);
    expect([...new Set(heads)]).toEqual(['masked', 'lucan']);
  });

  it('moves no joint by a jump between any two poses', () => {
    const joints = (posture) => {
      const { head, leading, trailing, legs } = skeletonFor(posture);
      return [...head, ...leading.wrist, ...trailing.wrist, ...legs[0].ankle];
    };
    for (const [from, to] of pairsOf(POSES.map((pose) => postureFor(spec({ pose }))))) {
      const frames = Array.from({ length: 41 }, (_, frame) => joints(blend(from, to, frame / 40)));
      const steps = frames.slice(1).flatMap((frame, at) => frame.map((value, axis) => value - frames[at][axis]));
      expect(Math.max(...steps.map(Math.abs))).toBeLessThan(12);
    }
  });

  it.each(looks)('keeps the planted foot of %s still on the ground', (look) => {
    const rest = postureFor(spec({ look }));
    const onGround = (phase) => striding(rest, phase).legs[0][1][0] + phase * cycleLength(look);
    for (const phase of [0.1, 0.25, 0.45]) expect(onGround(phase)).toBeCloseTo(onGround(0));
  });
});
