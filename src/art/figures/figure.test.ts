import { describe, expect, it } from 'vitest';
import characters from '../../../story/characters.json';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../../tools/art/testing/pixels.ts';
import { EMOTIONS, POSES } from '../../engine/vocabulary.ts';
import { FIGURE_BOX, handAt, paintFigure, wandTip } from './figure.ts';
import { LOOKS, UnknownLookError } from './looks.ts';
import { paintPortrait } from './portrait.ts';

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

  it('lets any two hold hands', () => {
    const hands = looks.map((look) => handAt(spec({ look, pose: 'reach' })));
    expect(new Set(hands.map(({ y }) => y)).size).toBe(1);
    expect(handAt(spec({ pose: 'reach', facing: 'left' })).x).toBe(-hands[0].x);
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
  it.each(POSES)('is not cut off by the box in the pose %s', (pose) => {
    // These lean and tilt the farthest either way.
    for (const emotion of ['happy', 'sad', 'angry', 'awed']) {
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
});
