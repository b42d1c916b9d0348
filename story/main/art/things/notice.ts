import { arch, at, fill, oval, radial, repeat, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, fade, INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { leaf, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** Three sentences on a chain, and the draft that pulls past them into the arch. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, arch(0, 88, 140, 178), '#6a5aa8', 4, () =>
    stroke(ctx, 'M0-92v20M-40-66l12 14M40-66l-12 14M-70-20h140M-70 20h140M-70 56h140', fade(INK, 0.4), 1.2),
  );
  fill(ctx, arch(0, 88, 108, 160), radial(ctx, 0, 30, 110, '#05020e', '#1c1448'));
  repeat(19, (link, share) => {
    const x = share * 168 - 84;
    at(ctx, x, -20 - (x * x) / 260, { angle: -x / 150 }, () =>
      wire(ctx, link % 2 ? 'M-5 0H5' : oval(0, 0, 6.5, 4), PEWTER, 2.6),
    );
  });
  at(ctx, 0, 24, { angle: 0.07 }, () => {
    plank(ctx, slab(-58, -33, 116, 72, 7));
    sheet(ctx, 'M-44-26H44q0 7 7 7V25q-7 0-7 7H-44q0-7-7-7V-19q7 0 7-7z', PAPER, () => {
      write(ctx, writing.notice, HANDS.print, { x: -44, y: -21, width: 88, height: 48 });
    });
    for (const x of [-36, 36]) wire(ctx, oval(x, -38, 3, 10), PEWTER, 2.2);
  });
  stroke(ctx, 'M-92 52Q-70 80-24 72M-88 72Q-60 86-34 79M92 40Q80 78 26 74', fade('#a9dcff', 0.7), 1.2);
  leaf(ctx, 70, 72, 18, 2.8, AMBER);
}
