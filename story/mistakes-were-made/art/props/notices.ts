import { at, cutout, fill, linear, oval, radial, repeat, slab, sparkle, stroke } from '#art/brush.ts';
import { write, writeOver } from '#art/lettering.ts';
import { CREAM, fade, GOLD, INK, mix, VIOLET } from '#art/palette.ts';
import type { Ctx, Frame, Random, Swarm } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { paintWriting, scribble } from '../../../art/props/scribble.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';

const TYPE = '#3a2a68';

/** A pinned sheet, 52 by 66 around the origin. A signed one is in somebody's own writing. */
export function notice(ctx: Ctx, random: Random, paper: string, isSigned = false): void {
  const leaf = 'M-26-33H26Q25 0 28 26l-7 7H-25Q-28 0-26-33z';
  at(ctx, 1.5, 3, {}, () => fill(ctx, leaf, fade(INK, 0.3)));
  fill(ctx, leaf, linear(ctx, 20, -33, -20, 40, paper, mix(paper, VIOLET, 0.16)));
  fill(ctx, 'M28 26l-7 7-1-8z', mix(paper, VIOLET, 0.35));
  if (isSigned) {
    paintWriting(ctx, random, { x: -20, y: -24, width: 41, height: 34 }, 11, TYPE);
    stroke(ctx, `${scribble(random, -6, 23, 26, 4.5)}M-9 28l27-2`, '#b82858', 1.2);
  } else {
    fill(ctx, sparkle(0, -18, 4.5), fade(TYPE, 0.7));
    ctx.save();
    repeat(4, (line) => {
      const half = random.between(13, 20);
      ctx.setLineDash([random.between(3, 11), 4, random.between(2, 7), 4]);
      stroke(ctx, `M${-half} ${line * 8 - 6}H${half}`, fade(TYPE, 0.75), line < 2 ? 2.4 : 1.1);
    });
    ctx.restore();
  }
  fill(ctx, oval(0.6, -27.5, 2.8), fade(INK, 0.4));
  fill(ctx, oval(0, -28.5, 2.5), isSigned ? '#e04858' : '#d8a048');
}

/** The baize board, 420 by 330 around the origin. */
export function bareBoard(ctx: Ctx): void {
  const wood = linear(ctx, 210, -170, -210, 170, '#b87850', '#6c3c44', '#44243c');
  cutout(ctx, 'M-216 170V-170h110q40 0 62-26q44-44 88 0q22 26 62 26h110V170z', wood, 24);
  stroke(ctx, 'M-220-170h114q40 0 62-26q44-44 88 0q22 26 62 26h114M-222 170H222', '#c88c5c', 8);
  fill(ctx, sparkle(0, -186, 19), GOLD);
  const baize = slab(-198, -152, 396, 304, 6);
  fill(ctx, baize, radial(ctx, 90, -40, 340, '#2c8c68', '#186050', '#103840'));
  stroke(ctx, baize, fade(INK, 0.5), 4);
}

/** The board, shingled with notices in these papers. */
export function noticeBoard(ctx: Ctx, random: Random, papers: readonly [string, ...string[]], isSigned = false): void {
  bareBoard(ctx);
  for (const row of [3, 2, 1, 0])
    repeat(7, (column) => {
      if (!isSigned && Math.abs(column - 3) < 2 && (row === 1 || row === 2)) return;
      const [x, y] = [column * 54 - 162 + random.between(-6, 6), row * 72 - 108 + random.between(-8, 8)];
      at(ctx, x, y, { angle: random.between(-1, 1) * (isSigned ? 0.3 : 0.09), scale: random.between(0.82, 1.04) }, () =>
        notice(ctx, random, random.pick(papers), isSigned),
      );
    });
}

/** The writing of each week's notice, in order, and the scenery that holds while its thing is gone. */
const WEEKS = [
  ['egg', 'mmNoEgg'],
  ['bell', 'mmNoBell'],
  ['step', 'mmNoStep'],
  ['marks', 'mmNoNoll'],
  ['glass', 'mmNoNight'],
] as const;

/** The middle of the board: the latest case's notice, or three everyday ones before the first case. */
export function freshNotices(ctx: Ctx, { writing, scenery }: Frame): void {
  const week = WEEKS.findLast(([key]) => writing[key]);
  if (week) {
    const [key, gone] = week;
    const box = { x: -70, y: -52, width: 140, height: 112 };
    sheet(ctx, deckle(164, 144, 0.3), '#ffffff', () =>
      writeOver(ctx, [writing[key], HANDS.garrow], [writing[`${key}Truth`], HANDS.octavio], box, {
        faded: scenery.includes(gone) ? 0.3 : 0,
      }),
    );
    bead(ctx, 0, -63, 5);
    return;
  }
  for (const [words, x, y, angle] of [
    [writing.window, 0, -44, -0.03],
    [writing.jam, -58, 44, 0.05],
    [writing.swan, 58, 46, -0.06],
  ] as const)
    at(ctx, x, y, { angle }, () => {
      sheet(ctx, deckle(112, 86, 0.3), '#ffffff', () =>
        write(ctx, words, HANDS.garrow, { x: -48, y: -28, width: 96, height: 64 }),
      );
      bead(ctx, 0, -36, 3.5);
    });
}

/** The one notice of Starfall Eve, 132 wide, with the corner of an older one under it. */
export function lastNotice(ctx: Ctx, words?: string): void {
  at(ctx, 50, 52, { angle: 0.35 }, () => sheet(ctx, deckle(48, 50, 1.2), '#e8c050'));
  at(ctx, -6, -8, { angle: -0.04 }, () =>
    sheet(ctx, deckle(132, 130, 0.3), '#ffffff', () =>
      write(ctx, words, HANDS.garrow, { x: -56, y: -44, width: 112, height: 96 }),
    ),
  );
  bead(ctx, -8, -64, 5);
}

/** The cold draft that follows a notice, carrying scraps west. */
export function scraps({ left, width }: Frame, y: number): Swarm {
  const area = { x: left, y, width, height: 90 };
  return {
    sprite: { shape: 'page', color: CREAM },
    size: 22,
    area,
    count: 4,
    life: 8,
    velocity: [-46, -4],
    wander: 14,
    tumble: 1.2,
    alpha: 0.7,
  };
}
