import type Phaser from 'phaser';
import type { Area } from '../art/types.ts';

/** Where a surface's origin is on the canvas, the pixels to a unit, and the canvas's own edges in those units. */
export interface Placing {
  x: number;
  y: number;
  scale: number;
  view: Area;
}

type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Camera = Phaser.Cameras.Scene2D.Camera;

/**
 * A child for a container, which is drawn by `draw`. Only as it is rendered is its place on the canvas known, under
 * every parent and the camera.
 */
export function addSurface(
  scene: Phaser.Scene,
  draw: (ctx: CanvasRenderingContext2D, placing: Placing) => void,
): Phaser.GameObjects.Container {
  const surface = scene.add.container();
  const renderCanvas = (
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _: unknown,
    camera: Camera,
    parent: Matrix,
  ): void => {
    const { scrollFactorX, scrollFactorY, localTransform: matrix } = surface;
    matrix.copyWithScrollFactorFrom(
      camera.matrixCombined,
      camera.scrollX,
      camera.scrollY,
      scrollFactorX,
      scrollFactorY,
    );
    matrix.multiply(parent);
    const { d: scale, e: x, f: y } = matrix;
    if (!(scale > 0)) return;
    const ctx = renderer.currentContext;
    const view = { x: -x / scale, y: -y / scale, width: ctx.canvas.width / scale, height: ctx.canvas.height / scale };
    ctx.save();
    ctx.globalCompositeOperation = 'source-over';
    ctx.globalAlpha = camera.alpha * surface.alpha;
    draw(ctx, { x, y, scale, view });
    ctx.restore();
  };
  return Object.assign(surface, { renderCanvas });
}
