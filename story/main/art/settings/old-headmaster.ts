import { glow, oval, slab, stroke } from '#art/brush.ts';
import { AMBER, fade, GOLD, INK } from '#art/palette.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { BRASS, CHINA, piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#38408c', (ctx) => {
  piece(ctx, slab(-76, -94, 152, 188, 5), BRASS, 5);
  piece(ctx, slab(-62, -80, 124, 160, 2), '#28203c', 1, () => {
    glow(ctx, 0, -10, 80, AMBER, 0.4);
    piece(ctx, 'M-58 82Q-52 22 0 18Q52 22 58 82z', '#8c2440', 5, () => stroke(ctx, 'M-34 30Q0 78 34 30', GOLD, 4));
    for (const x of [-29, 29]) piece(ctx, oval(x, -14, 11, 20), CHINA, 3);
    piece(ctx, oval(0, -14, 27, 33), '#f0c0a0', 5);
    piece(ctx, 'M-24 0Q-22 40 0 50Q22 40 24 0Q12 8 0 2Q-12 8-24 0z', CHINA, 3);
    stroke(ctx, 'M-19-19q7 7 14 0M5-19q7 7 14 0M0-16l-4 12h6M-6 13H6', '#58303c', 1.8);
    stroke(ctx, 'M-21-28l15-2M21-28l-15-2', CHINA, 4);
    piece(ctx, 'M-24-36v-14H24v14Q0-44-24-36zM-44-52L0-66L44-52L0-42z', '#181430', 2);
  });
  piece(ctx, 'M-86-100H88Q94-10 82 90Q62 70 60 20Q50-60-86-70z', '#c8c8ec', 6, () =>
    stroke(ctx, 'M-60-88Q60-80 72 40M20-96Q76-60 80 0', fade(INK, 0.18), 4),
  );
});
