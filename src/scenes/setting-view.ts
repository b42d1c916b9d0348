import type Phaser from 'phaser';
import type { Size, View, Viewport } from '../art/frame.ts';
import type { Orders } from '../art/worker/jobs.ts';
import type { Picture } from '../engine/direction/picture.ts';

/** Without a view, the wide one. The keys keep one order, since orders are told apart by their JSON. */
export function settingOrder(
  { setting, power, scenery, writing }: Pick<Picture, 'setting' | 'power' | 'scenery' | 'writing'>,
  size: Viewport,
  view?: View,
): Orders['setting'] {
  return { id: setting, size, power, scenery, writing, view };
}

/** Until a resized picture has been baked again, the camera makes the old one cover the canvas. */
export function coverCanvas({ cameras, game }: Phaser.Scene, { width, height }: Size): void {
  cameras.main
    .setZoom(Math.max(game.canvas.width / width, game.canvas.height / height))
    .centerOn(width / 2, height / 2);
}
