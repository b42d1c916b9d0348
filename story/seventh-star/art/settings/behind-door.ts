import {
  arch,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  repeat,
  rimmed,
  sparkle,
  stroke,
  vignette,
  within,
} from '#art/brush.ts';
import { AMBER, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { driftingMist } from '../../../art/props/hills.ts';
import { archway } from '../../../art/props/masonry.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { paintCurtains, paintHollow, paintNearRibbons } from '../props/hollow.ts';

const SILL = 716;
const SCRIPT = '#4c3c8c';

const SPOTS = {
  ribbons: { x: -260, y: 280, size: 260 },
  lacing: { x: 0, y: SILL - 330, size: 260 },
};

function paintWhiteness(ctx: Ctx, frame: Frame): void {
  const { random, left, right, width } = frame;
  paintHollow(ctx, frame, 0, 440, '#ffffff', '#4838a8');

  haze(ctx, 0, 440, 480, 520, '#fffaf0', 0.9);
  for (const [drift, color] of ['#c8bcf0', '#e4dcfc', '#fffaff'].entries()) {
    const top = 590 + drift * 56;
    const bank = `M${left} ${top}C${left / 2} ${top - 50} -300 ${SILL} 0 ${SILL - 6}S${right / 2} ${top - 30} ${right} ${top + 20}V1000H${left}z`;
    rimmed(ctx, bank, linear(ctx, 0, top, 0, top + 280, color, '#a090dc', '#382878'), '#ffffff', 0, -3);
  }
  loosePages(ctx, random, { x: left, y: 730, width, height: 140 }, Math.round(width / 36), '#f4ecff');
}

function paintLacedDoor(ctx: Ctx, { random }: Frame): void {
  at(ctx, 0, SILL, {}, () => {
    const door = arch(0, 0, 290, 560);
    fill(ctx, 'M-145 0H145L260 220H-260z', linear(ctx, 0, 0, 0, 220, fade(SCRIPT, 0.5), fade(SCRIPT, 0)));
    archway(ctx, 0, 0, 290, 560, '#b4a8e4', INK, INK);
    fill(ctx, door, linear(ctx, 0, -560, 0, 0, '#0c0824', '#282058'));
    within(ctx, door, () => {
      for (const x of [-108, -72, -36, 36, 72, 108]) stroke(ctx, `M${x} 0v-560`, fade(INK, 0.6), 2);
      stroke(ctx, 'M-150-410H150M-150-80H150M-140-90L-20-400M140-90L20-400', '#2e2664', 20);
      // Twelve years, counted in fives.
      repeat(24, (index) =>
        stroke(
          ctx,
          `M${(index % 2 ? 96 : -128) + random() * 10} ${-380 + index * 11}v13m5-13v13m5-13v13m5-13v13m-18-2l22-9`,
          fade(SILVER, 0.35),
          1,
        ),
      );
    });
    stroke(ctx, 'M0-556V0', GOLD, 2);
    glow(ctx, 0, -270, 80, AMBER, 0.6);
    fill(ctx, 'M-4-270a9 9 0 1 1 8 0l5 26h-18z', GOLD);
    let lace = '';
    repeat(9, (index) => {
      const [y, reach, next] = [
        index * 52 - 490,
        46 + Math.sin(index / 2.8) * 32,
        46 + Math.sin((index + 1) / 2.8) * 32,
      ];
      for (const side of [-1, 1]) {
        lace += `M${side * reach} ${y}L${-side * next} ${y + 52}`;
        stroke(ctx, oval(side * reach, y, 5), SILVER, 2);
      }
      if (index % 3 === 1) fill(ctx, sparkle(index % 2 ? reach : -reach, y + 22, 12), '#ffffff');
    });
    // The ends run out to whoever is holding them.
    lace += 'M-44-22C-110 20-90 90-210 134M44-22C110 20 90 90 210 134';
    fill(ctx, 'M-2 0h4l30 200h-64z', linear(ctx, 0, 0, 0, 200, GOLD, fade(GOLD, 0)));
    stroke(ctx, lace, fade('#a8c0ff', 0.3), 9);
    stroke(ctx, lace, '#ffffff', 2.4);
  });
}

function paintUnsaid(ctx: Ctx, frame: Frame): void {
  paintCurtains(ctx, frame, 0, '#d0c4f8', SCRIPT);
}

function motion({ left, width, random }: Frame): Motion[] {
  const paint = (ctx: Ctx): void => stroke(ctx, scribble(random, -36, 0, 72, 7), SCRIPT, 1.4);
  return [
    {
      sprite: { paint },
      size: 80,
      area: { x: left, y: 120, width, height: 560 },
      count: 14,
      life: 10,
      alpha: 0.6,
      velocity: [0, -14],
      wander: 16,
    },
    {
      sprite: { shape: 'sparkle', color: SILVER },
      area: { x: -70, y: 220, width: 140, height: 460 },
      count: 7,
      life: 3,
      size: 44,
      additive: true,
    },
    driftingMist(0, SILL + 10, '#ffffff'),
  ];
}

export default {
  light: { color: '#ffffff', from: 'left' },
  back: [paintWhiteness, paintUnsaid, paintLacedDoor],
  front: [paintNearRibbons, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
