/** False where a browser resists fingerprinting by handing back noise, or a blank, for whatever a canvas holds. */
export function canReadPixels(): boolean {
  const color = [200, 100, 50, 255];
  const ctx = new OffscreenCanvas(4, 4).getContext('2d');
  if (!ctx) return false;
  ctx.fillStyle = `rgb(${color.slice(0, 3)})`;
  ctx.fillRect(0, 0, 4, 4);
  // Milder protections change only the lowest bits, which no one can see.
  return ctx.getImageData(0, 0, 4, 4).data.every((value, at) => Math.abs(value - (color[at % 4] ?? 0)) < 8);
}
