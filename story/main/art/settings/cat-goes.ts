import { at, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { writtenSheet } from '../../../art/props/close-up.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { paintDraft } from '../../../art/props/moment.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';
import { CAT_LIGHT, CAT_OUTLINE, paintCat, paintCourt, paintLunaWithTowel } from '../props/cat.ts';

function paintLoss(ctx: Ctx, { random, writing }: Frame): void {
  at(ctx, -250, 150, { angle: -0.06, scale: 1.4 }, () => {
    writtenSheet(ctx, writing.quoted, HANDS.plain, [180, 112]);
    bead(ctx, 0, -50, 5, RED_INK);
  });
  paintLunaWithTowel(ctx, { emotion: 'afraid', tilt: 0.16, face: { gaze: [4, 4] } }, (sheet) => {
    at(sheet, 0, 0, { alpha: 0.22 }, () => paintCat(sheet));
    sheet.setLineDash([5, 12]);
    stroke(sheet, CAT_OUTLINE, SILVER, 3.5);
    sheet.setLineDash([]);
  });
  paintDraft(ctx, random, [-120, 480, -360, 440, -420, 700, -300, 960], 60, ['#f0b070', '#3c5ce0', CREAM]);
}

export default {
  light: CAT_LIGHT,
  back: [paintCourt, paintLoss],
  front: [vignette],
  motion: () => [dust({ x: -400, y: 300, width: 400, height: 500 }, COLD, 14)],
} satisfies Setting;
