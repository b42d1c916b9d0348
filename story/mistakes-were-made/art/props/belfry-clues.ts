import { at, fill, oval, radial, repeat, stroke } from '#art/brush.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece, wire } from '../../../art/things/parts/solids.ts';

const WOOL = '#d83848';

/** Dunstan's scarf, wound round a pear-shaped hollow and tied with ribbon: within 100 of the origin. */
export function woundScarf(ctx: Ctx): void {
  piece(ctx, 'M20 50Q60 46 84 62L74 84Q44 70 6 76z', '#b82840', 3);
  repeat(6, (strand) => wire(ctx, `M${83 - strand * 2} ${64 + strand * 4}l11 ${4 + strand * 0.4}`, WOOL, 2.2));
  piece(ctx, 'M-34-58C-40-24-76-14-74 28C-72 94 72 94 74 28C76-14 40-24 34-58z', WOOL, 12, () => {
    repeat(13, (row) =>
      repeat(19, (stitch) =>
        stroke(
          ctx,
          `M${stitch * 8 - 76} ${row * 11 - 58 + Math.sin(stitch / 5.7) * 9}l3 6 3-6`,
          fade('#701430', 0.4),
          1,
        ),
      ),
    );
    for (const turn of ['M-70-12Q0 34 76 8', 'M-76 20Q-10 66 70 48', 'M60-20Q30 50-50 66']) {
      stroke(ctx, turn, fade('#500c28', 0.6), 3.5);
      at(ctx, 0, 3, {}, () => stroke(ctx, turn, fade('#ff9088', 0.6), 1.6));
    }
  });
  fill(ctx, oval(0, -58, 36, 21), radial(ctx, 0, -50, 40, '#082420', '#1c7860', '#70d8a8'));
  wire(ctx, oval(0, -58, 37, 22), WOOL, 8);
  wire(ctx, 'M-44-26Q0-4 44-26', '#ffa8d8', 7);
  for (const flip of [false, true])
    at(ctx, 0, -14, { flip }, () => {
      piece(ctx, 'M0 0Q8 26 30 44l-12-1-3 11Q0 30-3 2z', '#ffa8d8', 2);
      piece(ctx, 'M0 0C20-26 50-18 44 2S14 14 0 0z', '#ffb8e0', 3, () =>
        fill(ctx, oval(24, -2, 11, 4, -0.2), '#c85898'),
      );
    });
  bead(ctx, 0, -14, 7, '#ffa8d8');
}

function owlet(ctx: Ctx, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () => {
    piece(ctx, 'M-26 34Q-36 0-27-22l-3-13 11 4Q0-42 19-31l11-4-3 13Q36 0 26 34z', '#a8a4bc', 6, () =>
      repeat(12, (tuft) =>
        stroke(ctx, `M${(tuft % 4) * 12 - 22 + (tuft % 3)} ${6 + Math.floor(tuft / 4) * 8}l3 4 3-4`, '#686080', 1.2),
      ),
    );
    for (const side of [-1, 1]) {
      fill(ctx, oval(side * 12, -13, 13), '#e8e4f0');
      fill(ctx, oval(side * 12, -13, 8), '#ffb838');
      fill(ctx, oval(side * 11, -12, 5), INK);
      fill(ctx, oval(side * 11 - 2, -13, 1.5), CREAM);
      stroke(ctx, `M${side * 3}-17L${side * 21}-23`, '#686080', 3.4);
    }
    fill(ctx, 'M-4-7h8L0 3z', '#d88830');
  });
}

/** Three cold owlets in bare twigs, with wisps of red wool: within 100 of the origin. */
export function owlNest(ctx: Ctx): void {
  const random = seeded('nest');
  fill(ctx, oval(0, 18, 78, 20), '#301c24');
  owlet(ctx, -44, -8, 0.16);
  owlet(ctx, 44, -6, -0.18);
  owlet(ctx, 0, -16, 0);
  fill(ctx, 'M-80 18Q0 34 80 18Q66 68 0 68T-80 18z', '#482830');
  repeat(46, () => {
    const y = random.between(20, 60);
    const x = random.between(-1, 1) * (76 - y * 0.7);
    const twig = `M${x - 28} ${y + random.between(-10, 6)}q28 11 56 ${random.between(-12, 10)}`;
    wire(ctx, twig, random.pick(['#9c6844', '#784838', '#b88858']), 2.8);
  });
  for (const wisp of [
    'M-62 20c-18 4-2 20-16 28s4 18-4 26',
    'M-14 26c14-8 20 10 8 12s0 18 8 22',
    'M52 22c18-6 22 12 14 20s14 16 8 30',
  ])
    wire(ctx, wisp, '#ff3848', 3);
}
