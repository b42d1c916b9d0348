import {
  across,
  additive,
  at,
  fill,
  glow,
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
  within,
} from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Magic, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintHooded } from '../../../art/props/hooded.ts';
import { paintCloud, paintSky, paintStar } from '../../../art/props/sky.ts';
import { paintHeptagram, paintSpellRing } from '../props/spell-ring.ts';

const RING = { x: -10, y: 330 };
const CLASH = { x: 178, y: 272 };
const RED = '#ff3558';

const SPOTS = {
  benches: { x: -200, y: 550, size: 240 },
  crack: { x: 0, y: 780, size: 320 },
};

/** The ring is in the power's color until the masked one turns it. */
function ringMagic({ scenery, magic }: Frame): Magic {
  return scenery.includes('ringRed') ? { ...magic, color: RED, core: '#ffd0d0' } : magic;
}

const isEmpty = ({ scenery }: Frame): boolean => scenery.includes('courtEmpty');
const hasRedSpell = (frame: Frame): boolean => !isEmpty(frame) && !frame.scenery.includes('noRedSpell');

function paintStorm(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 640, ['#0a0724', '#1a1048', '#341860', '#6a2470']);
  if (hasRedSpell(frame) || frame.scenery.includes('ringRed')) haze(ctx, 520, 200, 560, 380, '#c4204c', 0.5);
  across(frame, 330, (x, index) =>
    paintCloud(ctx, random, x + 120, 190 + (index % 2) * 70, 520, x < 0 ? '#4a3a94' : '#a83a6c', '#24124c'),
  );
}

function paintStands(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  across(frame, 96, (x) => {
    const lift = Math.min(1.5, (x / 760) ** 2);
    const stone = mix('#241856', x > 0 ? '#4a1648' : '#161244', Math.min(1, lift));
    at(ctx, x, 668, { scaleY: 1 + lift * 0.75 }, () => {
      ctx.transform(1, -x / 4200, 0, 1, 0, 0);
      rimmed(
        ctx,
        'M-49-90V-226h14v-14h24v14h22v-14h24v14h14V-90H33v-70q0-34-33-46q-33 12-33 46v70z',
        stone,
        x > 0 ? '#d8507c' : '#6a5cc0',
        0,
        -2,
      );
      haze(ctx, 0, -104, 56, 70, AMBER, 0.45);
      for (const seat of isEmpty(frame) ? [] : [-18, 14])
        bystander(ctx, random, seat, -92, 0.42 - lift * 0.05, '#120a2c', '#e89a88', true);
      fill(ctx, slab(-49, -94, 98, 130, 0), linear(ctx, 0, -94, 0, 0, stone, '#120b30'));
      stroke(ctx, 'M-48-92h96', '#7a5cb0', 3);
      fill(ctx, 'M-17-91h34v60L0-44l-17 13z', x > 0 ? '#8a2050' : '#35389c');
      fill(ctx, sparkle(0, -68, 9), GOLD);
    });
  });
}

function paintSidelines(ctx: Ctx, { scenery }: Frame): void {
  if (scenery.includes('ringRed'))
    for (const x of [-790, -540, -450, 460, 550, 740])
      at(ctx, x, 716, { scale: 0.56, flip: x > 0 }, () => paintHooded(ctx, { robe: '#281040', rim: '#d8507c' }));
  for (const x of [-700, -620, -360, 370, 630]) {
    at(ctx, x, 730, { angle: Math.sin(x) * 0.1 }, () => {
      stroke(ctx, 'M0 0v-110M-38-104h76', '#1a0f30', 6);
      rimmed(
        ctx,
        'M-8-116l-26 4-5 12 22 4-9 54 12-7 5 10 9-9 8 9 6-10 11 6-8-53 22-4-5-12-26-4a16 16 0 1 0-16 0z',
        '#6a4458',
        '#e0a070',
        0,
        -2,
      );
      haze(ctx, 2, -84, 18, 22, INK, 0.9);
      fill(ctx, 'M-28-136l14-7L4-182l10 39 14 7z', '#1a0f30');
    });
  }
}

function paintArena(ctx: Ctx, frame: Frame): void {
  const [random, magic] = [frame.random, ringMagic(frame)];
  flagFloor(ctx, frame, 668, '#33246c', '#130b30');
  fill(ctx, oval(0, 818, 620, 122), '#0e0828');
  rimmed(
    ctx,
    oval(0, 802, 620, 118),
    radial(ctx, SPOTS.crack.x, SPOTS.crack.y, 620, '#5a4498', '#2a1c60'),
    '#8a70c8',
    0,
    -3,
  );
  at(ctx, 0, 796, { scaleY: 0.19, alpha: 0.3 }, () => paintSpellRing(ctx, 500, magic));
  additive(ctx, () => haze(ctx, SPOTS.crack.x, SPOTS.crack.y, 380, 80, magic.color, 0.4));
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
  repeat(hasRedSpell(frame) ? 16 : 0, (_, share) => {
    const stone = { scale: random.between(0.3, 1.1) * (1.2 - share * 0.7), angle: random() * 6 };
    at(ctx, random.between(-150, 150) * (1 + share), 770 - share * 220, stone, () =>
      rimmed(ctx, 'M-16-4l10-10 18 4 5 14-17 10z', '#1c1244', magic.color, 2, -2),
    );
  });
}

function paintClash(ctx: Ctx, frame: Frame): void {
  if (isEmpty(frame)) return;
  const [{ random, right }, magic] = [frame, ringMagic(frame)];
  glow(ctx, RING.x, RING.y, 400, magic.color, 0.3);
  paintStar(ctx, RING.x, RING.y, 44, magic.color, magic.core);
  if (!hasRedSpell(frame)) return;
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

/** The power, spread over the whole court. The red spell breaks on it. */
function paintDome(ctx: Ctx, { scenery, magic, random, right }: Frame): void {
  if (!scenery.includes('dome')) return;
  const dome = oval(0, 900, Math.max(620, right + 40), 640);
  additive(ctx, () => {
    fill(ctx, dome, linear(ctx, 0, 260, 0, 760, fade(magic.color, 0.42), fade(magic.color, 0.1), fade(magic.color, 0)));
    for (const width of [60, 30, 12]) stroke(ctx, dome, fade(magic.color, 0.2), width);
  });
  stroke(ctx, dome, magic.core, 4);
  within(ctx, dome, () =>
    repeat(70, () =>
      fill(ctx, sparkle(random.between(-right, right), random.between(260, 560), random.between(3, 10)), CREAM),
    ),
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
        'M-9 0V-470l16 20 12-12 6 44 12 10-4 70 5 6-3 130q16 2 14 16l12 6 2 40 34-14q30-4 40 26l4 22 22-12 30 10 8 22 40 4 14 20L400 0z',
        INK,
        mix(rim, INK, 0.45),
        2,
        -2,
      ),
    );
  }
}

function battleMotion(frame: Frame): Motion[] {
  if (isEmpty(frame)) return [];
  const magic = ringMagic(frame);
  const around = { x: RING.x - 220, y: RING.y - 180, width: 440, height: 460 };
  const burst = { ...CLASH, width: 8, height: 8 };
  const ring: Motion[] = [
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
      area: around,
      count: 20,
      life: 4,
      velocity: [0, -magic.rise],
      wander: 18,
    },
  ];
  if (!hasRedSpell(frame)) return ring;
  return [
    ...ring,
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
  back: [paintStorm, paintStands, paintArena, paintSidelines, paintClash, paintDome],
  front: [paintRubble, vignette],
  motion: battleMotion,
  spots: (): Spots => ({ ...SPOTS, ring: { ...RING, size: 480 } }),
} satisfies Setting;
