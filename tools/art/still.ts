import type { Canvas } from '@napi-rs/canvas';
import { paintStill, type Sitter } from '../../src/art/compose.ts';
import type { Size } from '../../src/art/frame.ts';
import type { Magic, Setting } from '../../src/art/types.ts';
import { newCanvas } from './canvas.ts';

export async function importSetting(id: string): Promise<Setting> {
  const file = id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return (await import(`../../src/art/settings/${file}.ts`)).default;
}

/** The game's own still of a setting, painted in one go, with these looks standing at ease. */
export async function stillOf(
  id: string,
  size: Size,
  looks: string[],
  magic: Magic,
  scenery: string[] = [],
): Promise<Canvas> {
  const { canvas, ctx } = newCanvas(size.width, size.height);
  const shot = { id, size, magic, scenery, setting: await importSetting(id) };
  const cast = looks.map((look): Sitter => ({ look, emotion: 'neutral', pose: 'stand', wand: false }));
  Array.from(paintStill(ctx, newCanvas(size.width, size.height).ctx, shot, cast));
  return canvas;
}
