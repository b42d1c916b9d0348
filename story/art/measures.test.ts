import { describe, expect, it } from 'vitest';
import { bodyPins, groundPins, patchesFor } from '#art/figures/assembly.ts';
import { boundsOf, MEASURED } from '#art/figures/bounds.ts';
import { stepsOf } from '#art/figures/gestures.ts';
import { LOOKS } from '#art/figures/looks.ts';
import { postureFor } from '#art/figures/poses.ts';
import { measures } from '#game/looks';
import { GESTURES, POSES } from '../../src/engine/vocabulary.ts';
import { inkOf, measuresOf } from '../../tools/art/part-edges.ts';

describe.each([...LOOKS.keys()])('the parts of %s', (look) => {
  it.runIf(look in measures)('are as `npm run art:measure` last found them', () => {
    const edges = measuresOf(look);
    expect(Object.keys(measures[look])).toEqual(Object.keys(edges));
    for (const [kind, found] of Object.entries(edges))
      for (const [side, edge] of found.entries())
        expect(Math.abs(measures[look][kind][side] - edge), kind).toBeLessThan(2);
  });

  it('are not cut off by their bounds', () => {
    const rests = POSES.map((pose) =>
      postureFor({ look, pose, emotion: 'neutral', facing: 'right', wand: true, stool: true }),
    );
    const postures = [...rests, ...GESTURES.flatMap((gesture) => stepsOf(gesture, rests[0]).map(({ to }) => to))];
    const pins = [
      ...postures.flatMap((posture) => [...groundPins(posture), ...bodyPins(posture)]),
      ...bodyPins(rests[0], patchesFor(rests[0], true, 1)),
    ];
    const parts = new Map(pins.map(({ part }) => [JSON.stringify(part), part]));
    const cutOff = [...parts].filter(([, part]) => {
      if (MEASURED.includes(part.kind)) return false;
      const { x, y, width, height } = boundsOf(part);
      const around = {
        x: Math.floor(x) - 8,
        y: Math.floor(y) - 8,
        width: Math.ceil(width) + 16,
        height: Math.ceil(height) + 16,
      };
      const [left, top, right, bottom] = inkOf([part, part], around);
      return Math.max(x - left, y - top, right - x - width, bottom - y - height) >= 1;
    });
    expect(cutOff.map(([name]) => name)).toEqual([]);
  });
});
