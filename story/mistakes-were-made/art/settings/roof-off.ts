import { at, fill, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { CHINA, piece, plank, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#704848', (ctx) => {
  piece(ctx, slab(-104, -72, 208, 150, 8), '#488858', 3);
  piece(ctx, slab(-88, -58, 176, 118, 2), '#f4ecec', 3);
  fill(ctx, slab(-80, -50, 160, 102, 1), '#d8a868');
  repeat(25, (match) => stroke(ctx, `M-80 ${match * 4 - 47}h160`, '#8c583855', 0.7));
  fill(ctx, slab(-14, 52, 28, 8, 1), '#2868d8');
  plank(ctx, slab(-74, -44, 48, 84, 4));
  piece(ctx, slab(-68, -38, 36, 18, 7), CREAM, 2);
  piece(ctx, slab(-72, -16, 44, 52, 4), '#5898d8', 3, () => stroke(ctx, 'M-72-11h44', CREAM, 7));
  wire(ctx, 'M22 30V-34h26V30M22-22h26M22-10h26', '#8c5838', 3.4);
  plank(ctx, 'M21 0h28l4 12H17z', '#b87848');
  wire(ctx, 'M70 30c9-1 8 9-1 8', CHINA, 2);
  piece(ctx, 'M55 26h16q0 16-8 16t-8-16z', CHINA, 2);
  at(ctx, 62, -84, { angle: 0.24 }, () =>
    repeat(26, (match, share) =>
      wire(ctx, `M${share * 100 - 50}-18L${share * 128 - 64} 18`, match % 2 ? '#e0b070' : '#b88450', 4.4),
    ),
  );
});
