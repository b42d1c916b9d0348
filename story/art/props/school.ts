import { arch, at, fill, glow, haze, linear, oval, repeat, slab, sparkle, stroke, within } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, ROSE } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Random } from '#art/types.ts';

interface SchoolOptions {
  /** The color of the seventh tower's lantern. Without it, that tower is dark. */
  seventh?: string;
  /** The light on the right-hand edges. */
  rim?: string;
  /** The color of the air, and how far the stone has faded into it, 0 to 1. */
  air?: string;
  distance?: number;
}

interface Masonry {
  random: Random;
  rim: string;
  tint: (color: string) => string;
}

/** The seventh tower's lantern room, from the school's foot at scale 1. */
export const SEVENTH_LANTERN = { x: 236, y: -332 };

/** x, height of the wall and half its width, from back to front. */
const TOWERS = [
  [-140, 330, 22],
  [142, 280, 21],
  [-212, 200, 23],
  [0, 400, 39],
  [-82, 205, 24],
  [84, 180, 24],
] as const;

function paintWindow(ctx: Ctx, x: number, y: number, width: number, color?: string): void {
  const height = width * 2.1;
  fill(ctx, arch(x, y + 2, width + 4, height + 5), fade(INK, 0.4));
  if (color) glow(ctx, x, y - width, width * 3.4, color === GOLD ? AMBER : color, 0.4);
  fill(
    ctx,
    arch(x, y, width, height),
    color ? linear(ctx, 0, y - height, 0, y, CREAM, color, mix(color, AMBER, 0.6)) : '#0d0a2a',
  );
  if (width > 8) stroke(ctx, `M${x} ${y}v${-height}m${-width / 2} ${width}h${width}`, '#4a205099', 1);
}

function paintSpire(ctx: Ctx, { random, rim, tint }: Masonry, half: number, height: number): void {
  const lean = random.between(-4, 4);
  const cone = `M${-half} 0Q${-half * 0.3} ${-height * 0.3} ${lean} ${-height}Q${half * 0.3} ${-height * 0.3} ${half} 0Q0 ${half * 0.22} ${-half} 0z`;
  fill(ctx, cone, linear(ctx, -half, 0, half * 0.8, 0, ...['#100d3a', '#181556', '#2c2f8c', '#6b72d4'].map(tint)));
  within(ctx, cone, () => {
    for (let y = -4; y > -height; y -= 8) stroke(ctx, `M${-half} ${y}q${half} 9 ${half * 2} 0`, fade(INK, 0.25), 1);
  });
  stroke(ctx, `M${lean} ${-height - 14}v14Q${half * 0.3} ${-height * 0.3} ${half} 0`, fade(rim, 0.85), 1.3);
  ctx.translate(lean, -height - 14);
}

function paintShaft(ctx: Ctx, { random, rim, tint }: Masonry, height: number, half: number): void {
  const shades = ['#1a1348', '#1c144e', '#2b1e6c', '#45349a', '#8571d0'].map(tint);
  const stone = linear(ctx, -half - 4, 0, half + 4, 0, ...shades);
  const wall = `M${-half - 4} 20L${-half + 1} ${30 - height}l-6-9V${-height}H${half + 5}v21l-6 9L${half + 4} 20z`;
  fill(ctx, wall, stone);
  within(ctx, wall, () => {
    repeat(Math.round((height * half) / 110), () => {
      const brick = slab(
        random.between(-half - 4, half),
        -7 * Math.round((random() * height) / 7),
        random.between(5, 11),
        4,
        1,
      );
      fill(ctx, brick, fade(random.pick([INK, rim]), 0.11));
    });
    for (let y = 22 - height; y < 0; y += 112) {
      stroke(ctx, `M${-half - 5} ${y + 3}q${half + 5} 7 ${half * 2 + 10} 0`, fade(INK, 0.4), 4);
      stroke(ctx, `M${-half - 5} ${y}q${half + 5} 7 ${half * 2 + 10} 0`, fade(rim, 0.25), 1.5);
    }
    haze(ctx, 0, -height, half * 2, 16, INK, 0.7);
  });
  stroke(ctx, `M${half + 5} ${-height}v21l-6 9L${half + 4} 20`, fade(rim, 0.6), 1.2);
}

function paintTower(ctx: Ctx, masonry: Masonry, height: number, half: number): void {
  const central = half > 30;
  paintShaft(ctx, masonry, height, half);
  for (let y = 66 - height; y < -30; y += 56) {
    if (central) for (const x of [-15, 15]) paintWindow(ctx, x, y, 13, GOLD);
    else paintWindow(ctx, masonry.random.between(-6, 6), y, 10, GOLD);
  }
  repeat(central ? 6 : 4, (_, share) => fill(ctx, arch((share - 0.5) * half * 1.6, 19 - height, 4, 9), GOLD));
  at(ctx, 0, -height, {}, () => {
    paintSpire(ctx, masonry, half + 14, half * 4.2);
    if (central) {
      paintWindow(ctx, 0, 150, 9, GOLD);
      glow(ctx, 0, -8, 40, GOLD);
      fill(ctx, sparkle(0, -8, 14), CREAM);
    } else fill(ctx, 'M0 0c-9-4-14 6-27 3c11 8 17 1 27 7z', masonry.tint(ROSE));
  });
}

function paintSeventh(ctx: Ctx, masonry: Masonry, color?: string): void {
  const stone = color ? masonry : { ...masonry, tint: (shade: string): string => masonry.tint(mix(shade, INK, 0.42)) };
  paintShaft(ctx, stone, 310, 19);
  repeat(4, (index) => paintWindow(ctx, index % 2 ? 4 : -4, -244 + index * 56, 9, color));
  fill(ctx, slab(-18, -354, 36, 44), color ? linear(ctx, -18, 0, 18, 0, color, CREAM, color) : stone.tint('#120e34'));
  stroke(ctx, 'M-18-310v-44m12 0v44m12 0v-44m12 0v44M-28-310h56v-12h-56z', stone.tint('#241a60'), 3);
  at(ctx, 0, -354, {}, () => paintSpire(ctx, stone, 30, 84));
  if (color) glow(ctx, 0, SEVENTH_LANTERN.y, 110, color, 0.8);
}

function paintHalls(ctx: Ctx, { rim, tint }: Masonry): void {
  const bridges = 'M-140-250h110v50q-45-62-90 0h-20zM30-212h110v50h-18q-42-60-84 0zM142-150h94v60h-18q-28-74-56 0h-20z';
  fill(ctx, bridges, tint('#251a62'));
  stroke(ctx, 'M-140-250h110M30-212h110M142-150h94', fade(rim, 0.5), 1.5);
  const roofs = 'M-215-96l18-46h170l20 46zM0-84l20-44h120l22 44z';
  fill(ctx, roofs, linear(ctx, 0, -142, 0, -84, tint('#3f42a4'), tint('#171450')));
  fill(ctx, 'M-215 20V-98H0v12h160V-50h76V20z', linear(ctx, 0, -98, 0, 20, tint('#1b134a'), tint('#3d2578')));
  for (const x of [-172, -122, 126, 150]) paintWindow(ctx, x, -52, 9, GOLD);
}

function paintGatehouse(ctx: Ctx, { rim, tint }: Masonry): void {
  const wall = `M-248 24v-52${'h8v-7h9v7'.repeat(30)}v52z`;
  fill(ctx, wall, linear(ctx, 0, -35, 0, 24, tint('#33237a'), tint('#1a1246')));
  fill(ctx, 'M-50 24V-92L0-152l50 60V24z', linear(ctx, 0, -150, 0, 24, tint('#2a1d6a'), tint('#5a3080')));
  stroke(ctx, 'M-55-87L0-153l55 66', fade(rim, 0.6), 2.5);
  glow(ctx, 0, -98, 46, AMBER);
  fill(ctx, oval(0, -98, 16), GOLD);
  repeat(6, (index) => stroke(ctx, oval(0, -98, 16, 5, index * 0.524), '#5a2a6099', 0.9));
  fill(ctx, arch(0, 24, 56, 94), tint('#24144a'));
  fill(ctx, arch(0, 24, 42, 84), linear(ctx, 0, -60, 0, 24, AMBER, GOLD, CREAM));
  stroke(ctx, 'M0 24v-84M-11 24v-76m22 0v76M-21-28h42', '#7a3c4099', 1.5);
  glow(ctx, 0, -10, 130, AMBER, 0.45);
}

/** One of the lit towers by itself, standing on (x, y): about 440 tall at scale 1. */
export function paintLoneTower(ctx: Ctx, random: Random, x: number, y: number, scale: number, air: string): void {
  const masonry = { random, rim: '#d9d2ff', tint: (color: string): string => mix(color, air, 0.25) };
  at(ctx, x, y, { scale }, () => paintTower(ctx, masonry, 330, 24));
}

/** Starwood, standing on (x, y). At scale 1 it spreads 265 units either way and is 600 tall. */
export function paintSchool(ctx: Ctx, x: number, y: number, scale: number, options: SchoolOptions = {}): void {
  const { seventh, rim = '#d9d2ff', air = '#8a55b8', distance = 0 } = options;
  const masonry = { random: seeded('school'), rim, tint: (color: string): string => mix(color, air, distance) };
  at(ctx, x, y, { scale }, () => {
    paintHalls(ctx, masonry);
    at(ctx, SEVENTH_LANTERN.x, 0, {}, () => paintSeventh(ctx, masonry, seventh));
    for (const [towerX, height, half] of TOWERS) at(ctx, towerX, 0, {}, () => paintTower(ctx, masonry, height, half));
    paintGatehouse(ctx, masonry);
  });
}
