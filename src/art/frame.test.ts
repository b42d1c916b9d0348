import fc from 'fast-check';
import { expect, it } from 'vitest';
import { coveringView, halfWidth, wideView } from './frame.ts';
import { HEIGHT } from './types.ts';

it('fills a canvas of any shape with a setting that was painted for another', () => {
  const side = fc.integer({ min: 200, max: 3000 });
  const viewport = fc.record({ width: side, height: side, covered: fc.constantFrom(0, 0.33) });
  fc.assert(
    fc.property(viewport, viewport, (painted, canvas) => {
      const { x, y, scale } = coveringView(wideView(canvas), painted, canvas);
      const half = halfWidth(painted) * scale;
      const gaps = [x - half, canvas.width - x - half, y, canvas.height - y - HEIGHT * scale];
      expect(Math.max(...gaps)).toBeLessThan(0.01);
    }),
  );
});
