import { at, fill, glow, radial, slab, vignette } from '#art/brush.ts';
import { AMBER, CREAM, INK } from '#art/palette.ts';
import type { Ctx, Light, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { paintFace } from '../../../art/props/close-figures.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { EVERYWHERE, onSheet, rubOut } from '../../../art/props/moment.ts';
import { paintRipples } from '../../../art/props/water.ts';
import { DARK_INK, deckle, envelope, PAPER, print, sheet } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';

const FLAME = '#c05cff';
const LIGHT: Light = { color: '#e0b8ff', from: 'left' };

function paintTest(ctx: Ctx): void {
  at(ctx, -14, -6, { angle: -0.2 }, () =>
    sheet(ctx, deckle(70, 90), PAPER, () => print(ctx, -26, -30, 52, 7, DARK_INK, 10)),
  );
  at(ctx, 22, 8, { angle: 0.15 }, () =>
    sheet(ctx, deckle(70, 90), PAPER, () => print(ctx, -26, -30, 52, 7, DARK_INK, 10)),
  );
}

function paintHutch(ctx: Ctx): void {
  plank(ctx, 'M-56 44V-24L-4-50L48-24V44z');
  fill(ctx, slab(-42, -16, 50, 50), INK);
  wire(ctx, 'M-42-16l-34 12v50l34-12M-53-12v50M-64-8v50', PEWTER, 3);
}

function paintKettle(ctx: Ctx): void {
  wire(ctx, 'M-34-26C-40-84 40-84 34-26M46 16Q72 10 78-24', '#c87838', 10);
  piece(ctx, 'M-54 46Q-66-36 0-38Q66-36 54 46z', '#e08848', 8);
  bead(ctx, 0, -42, 8);
  wire(ctx, 'M-26 46L0-42L26 46', CREAM, 2.5);
}

function paintPool(ctx: Ctx): void {
  fill(ctx, EVERYWHERE, radial(ctx, 0, 420, 900, '#381868', '#140630', '#030108'));
  for (const [x, y, paint] of [
    [-270, 270, paintTest],
    [280, 270, paintHutch],
    [-560, 320, (it: Ctx): void => at(it, 0, 0, { scale: 0.7 }, () => envelope(it, PAPER))],
  ] as const) {
    at(ctx, x, y, { scale: 2, alpha: 0.5 }, () => paintMask(ctx));
    at(ctx, x, y + 230, { scale: 1.3, alpha: 0.6 }, () => paint(ctx));
  }
  onSheet(ctx, (sheet) => {
    paintFace(sheet, {
      look: 'octavio',
      x: 0,
      y: 270,
      size: 2.1,
      facing: 'right',
      light: LIGHT,
      emotion: 'sad',
      face: { gaze: [0, 4] },
    });
    rubOut(sheet, [0, 1400], [0, 0], 0.45);
  });
  glow(ctx, 0, 580, 220, AMBER, 0.5);
  at(ctx, 0, 590, { scale: 1.9 }, () => paintKettle(ctx));
  for (const y of [180, 400, 660]) paintRipples(ctx, 0, y, 700, FLAME);
}

export default {
  light: LIGHT,
  back: [paintPool],
  front: [vignette],
  motion: () => [flicker(0, 420, 800, FLAME, 0.14)],
} satisfies Setting;
