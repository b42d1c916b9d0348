import type { Tab } from './webdriver.ts';

export interface Picture {
  width: number;
  height: number;
  /** The mean red, green and blue of each cell of a 16 × 16 grid. A face is about as large as a cell. */
  cells: number[];
}

/** The stage, which is the largest canvas of the page. */
export function pictureIn(tab: Tab): Promise<Picture> {
  return tab.run(() => {
    const [canvas] = [...document.querySelectorAll('canvas')].sort((a, b) => b.width - a.width);
    const { width = 1, height = 1 } = canvas ?? {};
    const sums: number[] = Array(16 * 16 * 3).fill(0);
    const pixels = canvas?.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
    for (let pixel = 0; pixel < width * height; pixel++) {
      const cell = 16 * Math.floor((16 * pixel) / (width * height)) + Math.floor((16 * (pixel % width)) / width);
      for (const part of [0, 1, 2])
        sums[3 * cell + part] = (sums[3 * cell + part] ?? 0) + (pixels[4 * pixel + part] ?? 0);
    }
    return { width, height, cells: sums.map((sum) => (256 * sum) / (width * height)) };
  });
}

/** From 0 to 255, in the cell that differs most. */
export function difference(one: Picture, other: Picture): number {
  return Math.max(...one.cells.map((value, at) => Math.abs(value - (other.cells[at] ?? 0))));
}
