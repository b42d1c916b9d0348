import {
  across,
  at,
  fill,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
} from '#art/brush.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { archway } from '../../../art/props/masonry.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { archedWindow } from '../../../art/props/window.ts';
import { print } from '../../../art/things/parts/papers.ts';
import { paintAfternoon, paintNearFerns, paintPaving, paintTrees, paintWall, SUN, weather } from '../props/grounds.ts';

const SPOTS = {
  hamper: { x: 270, y: 846, size: 140, seat: '#b88850' },
  postbox: { x: 60, y: 640, size: 200 },
};

function paintYard(ctx: Ctx, frame: Frame): void {
  paintAfternoon(ctx, frame, 460);
  paintSchool(ctx, 420, 540, 0.6, { air: '#b098d0', distance: 0.5 });
  paintWall(ctx, frame, 440, 700);
  paintPaving(ctx, frame, 698);
  across(frame, 230, (x) => archedWindow(ctx, x + 20, 630, 70, 130, '#b88ca0', ['#383070', '#8878b8']));
  rimmed(
    ctx,
    'M-250 704V70l-20-16L-120-70 30 54 10 70V704z',
    linear(ctx, -250, 0, 10, 0, '#d8a0a0', '#8c6494', '#584484'),
    SUN,
    -4,
    0,
  );
  stroke(ctx, 'M-256 76H16M-256 350H16', '#684878', 12);
  archway(ctx, -120, 704, 110, 240, '#b88ca0', '#201844', '#483060');
  at(ctx, -120, 212, {}, () => {
    rimmed(ctx, oval(0, 0, 106), '#8c5838', GOLD, -3, -3);
    fill(ctx, oval(0, 0, 94), radial(ctx, -30, -30, 130, CREAM, '#f0c890'));
    repeat(12, (hour) => at(ctx, 0, 0, { angle: (hour * Math.PI) / 6 }, () => stroke(ctx, 'M0-86v16', '#382040', 5)));
    stroke(ctx, 'M42 30L0 0 74 4', '#382040', 7);
  });
}

function paintPostbox(ctx: Ctx): void {
  at(ctx, SPOTS.postbox.x, 800, {}, () => {
    const red = linear(ctx, -50, 0, 50, 0, '#f86858', '#c02840', '#681838');
    haze(ctx, 14, 0, 90, 14, INK, 0.7);
    rimmed(ctx, 'M-46 0V-226H46V0q-46 12-92 0z', red, SUN, -2, 0);
    rimmed(ctx, 'M-56-220q0-18 14-20q42-36 84 0q14 2 14 20q-56 12-112 0z', red, SUN, 0, -3);
    fill(ctx, 'M-50 2v-30q50 12 100 0V2q-50 14-100 0z', '#281430');
    fill(ctx, slab(-30, -196, 60, 13, 5), INK);
    fill(ctx, slab(-20, -164, 40, 44), CREAM);
    print(ctx, -14, -154, 28, 4);
    fill(ctx, sparkle(0, -80, 18), GOLD);
  });
}

function paintHamper(ctx: Ctx, { scenery }: Frame): void {
  if (!scenery.includes('mmHamper')) return;
  at(ctx, SPOTS.hamper.x + 8, SPOTS.hamper.y - 6, {}, () => {
    haze(ctx, 0, 0, 120, 14, INK, 0.7);
    rimmed(ctx, slab(-84, -80, 168, 80, 10), '#b88048', SUN, -2, -2);
    repeat(7, (row) =>
      stroke(ctx, `M${-80 + (row % 2) * 4} ${row * 10 - 68}${'q6 6 12 0'.repeat(13)}`, '#6c4028', 1.6),
    );
    rimmed(ctx, slab(-90, -90, 180, 16, 7), '#c89058', SUN, 0, -3);
    stroke(ctx, 'M-56-90v44M56-90v44', '#482030', 9);
  });
}

export default {
  light: { color: SUN, from: 'left' },
  back: [paintYard, paintTrees, paintPostbox, paintHamper],
  front: [paintNearFerns, vignette],
  motion: weather,
  spots: (): Spots => SPOTS,
} satisfies Setting;
