import { across, additive, at, fill, glow, haze, oval, radial, repeat, rimmed, stroke, vignette } from '../brush.ts';
import { fade, GOLD, INK, mix } from '../palette.ts';
import { paintStands } from '../props/arena.ts';
import { flicker } from '../props/candle.ts';
import { flagFloor } from '../props/floor.ts';
import { paintCloud, paintSky, paintStar } from '../props/sky.ts';
import { paintHeptagram, paintSpellRing } from '../props/spell-ring.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const RING = { x: -10, y: 330 };
const CLASH = { x: 178, y: 272 };
const RED = '#ff3558';

function paintStorm(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 640, ['#0a0724', '#1a1048', '#341860', '#6a2470']);
  haze(ctx, 520, 200, 560, 380, '#c4204c', 0.5);
  across(frame, 330, (x, index) =>
    paintCloud(ctx, random, x + 120, 190 + (index % 2) * 70, 520, x < 0 ? '#4a3a94' : '#a83a6c', '#24124c'),
  );
}

function paintArena(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  flagFloor(ctx, frame, 668, '#33246c', '#130b30');
  fill(ctx, oval(0, 818, 620, 122), '#0e0828');
  rimmed(ctx, oval(0, 802, 620, 118), radial(ctx, 0, 780, 620, '#5a4498', '#2a1c60'), '#8a70c8', 0, -3);
  at(ctx, 0, 796, { scaleY: 0.19, alpha: 0.3 }, () => paintSpellRing(ctx, 500, magic));
  additive(ctx, () => haze(ctx, 0, 780, 380, 80, magic.color, 0.4));
  repeat(13, (index) => {
    let [x, y, heading] = [0, 786, index * 0.49];
    repeat(9, (_, share) => {
      const from = `M${x} ${y}`;
      heading = index * 0.49 + random.between(-0.9, 0.9);
      x += Math.cos(heading) * 58;
      y += Math.sin(heading) * 13;
      stroke(ctx, `${from}L${x} ${y}`, '#0e0828', 8 - share * 7);
      stroke(ctx, `${from}L${x} ${y}`, fade(magic.color, 1 - share), 2.5 - share * 2);
    });
  });
  repeat(16, (_, share) => {
    const stone = { scale: random.between(0.3, 1.1) * (1.2 - share * 0.7), angle: random() * 6 };
    at(ctx, random.between(-150, 150) * (1 + share), 770 - share * 220, stone, () =>
      rimmed(ctx, 'M-16-4l10-10 18 4 5 14-17 10z', '#1c1244', magic.color, 2, -2),
    );
  });
}

function paintClash(ctx: Ctx, { random, magic, right }: Frame): void {
  glow(ctx, RING.x, RING.y, 400, magic.color, 0.3);
  paintStar(ctx, RING.x, RING.y, 44, magic.color, magic.core);
  at(ctx, CLASH.x, CLASH.y, { angle: -0.3 }, () =>
    additive(ctx, () => {
      haze(ctx, right * 0.6, 0, right * 0.8, 90, RED, 0.7);
      repeat(7, (strand) => {
        let bolt = 'M0 0';
        for (let x = 30; x < right + 60; x += 34)
          bolt += `L${x} ${random.between(-1, 1) * (3 + strand * Math.sqrt(x) * 0.45)}`;
        stroke(ctx, bolt, fade(RED, 0.5), strand ? 5 : 26);
        stroke(ctx, bolt, strand ? '#ff8a9a88' : '#ffe4e4', strand ? 1.2 : 7);
      });
      repeat(70, () =>
        at(ctx, 0, 0, { angle: random.pick([-1.3, 1.3]) + random.between(-0.7, 0.7) }, () => {
          const reach = random.between(10, 220);
          fill(
            ctx,
            oval(reach, 0, random.between(5, 30), 1.3),
            fade(random.pick([GOLD, RED, magic.core]), 1.1 - reach / 260),
          );
        }),
      );
      paintStar(ctx, 0, 0, 84, '#ff7a70');
    }),
  );
}

function paintRubble(ctx: Ctx, frame: Frame): void {
  for (const [x, rim] of [
    [frame.left, frame.magic.color],
    [frame.right, RED],
  ] as const) {
    at(ctx, x, 1000, { flip: x > 0 }, () =>
      rimmed(
        ctx,
        'M-9 0V-420l22 20 14-12 10 44 14 10 4 190 16 8 4 30 50-18 48 30 10 40 60 6 40 34L400 0z',
        INK,
        mix(rim, INK, 0.45),
        2,
        -2,
      ),
    );
  }
}

function battleMotion({ magic }: Frame): Motion[] {
  const within = { x: RING.x - 220, y: RING.y - 180, width: 440, height: 460 };
  const burst = { ...CLASH, width: 8, height: 8 };
  return [
    { sprite: { paint: (ctx: Ctx): void => paintSpellRing(ctx, 200, magic) }, ...RING, size: 484, period: 28, spin: 1 },
    {
      sprite: { paint: (ctx: Ctx): void => paintHeptagram(ctx, 154, magic) },
      ...RING,
      size: 324,
      period: 40,
      spin: -1,
    },
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 34,
      area: within,
      count: 20,
      life: 4,
      velocity: [0, -magic.rise],
      wander: 18,
    },
    {
      sprite: { shape: 'ember', color: GOLD },
      size: 22,
      additive: true,
      front: true,
      area: burst,
      count: 26,
      life: 1.6,
      velocity: [30, 60],
      scatter: 190,
    },
    flicker(CLASH.x, CLASH.y, 300, '#ff8a80', 0.6),
  ];
}

export default {
  light: { color: '#ffb0c4', from: 'right' },
  back: [paintStorm, paintStands, paintArena, paintClash],
  front: [paintRubble, vignette],
  motion: battleMotion,
} satisfies Setting;
