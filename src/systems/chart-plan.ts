/** Fits a book's chapters to the screen: side by side where there is room, and otherwise one under another. */
import type { Band, ChartRow } from './chart.ts';
import type { ScreenPoint } from './stage-feed.ts';

export interface ChartSize {
  width: number;
  height: number;
}

export interface StarPosition extends ScreenPoint {
  /** The width that its title may take. */
  room: number;
  band: number;
}

/** In CSS pixels, at a zoom of 1. */
export interface ChartPlan extends ChartSize {
  isSideBySide: boolean;
  bands: (ScreenPoint & ChartSize)[];
  spots: Map<string, StarPosition>;
}

/** The least room for a star and its title. */
export const CELL = { width: 92, height: 62 };
const STACKED_ROW = 70;
const TALLEST_ROW = 150;
/** A band of so few rows, or a pile of endings, is not widened: stars abreast hide the threads that reach one behind another. */
const SHORT = { band: 3, pile: 7 };
const WIDEST_TITLE = 170;
/** From the top of a band to its first star, which leaves room for the chapter's name. */
const HEADING = 64;
/** From a band's last star to its foot. */
const FOOT = 50;

/** A row that is too long is dealt out over several, so that each star keeps its side of the band. */
function wrapped(band: Band, lanes: number): ChartRow[] {
  return band.flatMap((row) => {
    const count = Math.ceil(row.length / lanes);
    return Array.from({ length: count }, (_, turn) => row.filter((_, at) => at % count === turn));
  });
}

/** How many stars each band has room for abreast. Spare room goes to the tallest band that it would shorten. */
function lanesFor(bands: Band[], width: number): number[] {
  const shares = bands.map((band) => ({ band, lanes: 1 }));
  for (let spare = Math.floor(width / CELL.width) - bands.length; spare > 0; spare--) {
    const [tallest] = shares
      .filter(({ band, lanes }) => band.some((row) => row.length > lanes))
      .filter(({ band, lanes }) => wrapped(band, lanes).length > (band.length > 1 ? SHORT.band : SHORT.pile))
      .sort((a, b) => wrapped(b.band, b.lanes).length - wrapped(a.band, a.lanes).length);
    if (tallest) tallest.lanes++;
  }
  return shares.map(({ lanes }) => lanes);
}

/** Stars lie as near their shares as their titles allow. A lone one leans aside, so that a chain is no straight line. */
function spread(row: ChartRow, width: number, lean: number): { id: string; x: number; room: number }[] {
  const room = Math.min(WIDEST_TITLE, width / (row.length === 1 && width > WIDEST_TITLE ? 1.3 : row.length));
  let taken = 0;
  return row.map(([id, share], at) => {
    const wanted = (share + (row.length === 1 ? lean * 0.22 : 0)) * (width - room);
    const left = Math.min(Math.max(wanted, taken), width - (row.length - at) * room);
    taken = left + room;
    return { id, x: left + room / 2, room };
  });
}

export function planOf(bands: Band[], screen: ChartSize): ChartPlan {
  const isSideBySide = screen.width >= Math.max(bands.length * CELL.width, screen.height);
  const abreast = Math.max(1, Math.floor(screen.width / CELL.width));
  const lanes = isSideBySide ? lanesFor(bands, screen.width) : bands.map(() => abreast);
  const rows = bands.map((band, index) => wrapped(band, lanes[index] ?? 1));
  const laneCount = lanes.reduce((sum, count) => sum + count, 0);
  const extra = Math.max(0, screen.width - laneCount * CELL.width) / bands.length;
  const tallest = Math.max(screen.height, ...rows.map(({ length }) => HEADING + (length - 1) * CELL.height + FOOT));

  const plan: ChartPlan = { isSideBySide, width: 0, height: 0, bands: [], spots: new Map() };
  for (const [band, its] of rows.entries()) {
    const gaps = its.length - 1;
    const box = isSideBySide
      ? { x: plan.width, y: 0, width: (lanes[band] ?? 1) * CELL.width + extra, height: tallest }
      : { x: 0, y: plan.height, width: screen.width, height: HEADING + gaps * STACKED_ROW + FOOT + 10 };
    const free = box.height - HEADING - FOOT;
    const step = isSideBySide ? Math.min(TALLEST_ROW, free / Math.max(1, gaps)) : STACKED_ROW;
    const top = box.y + HEADING + (free - gaps * step) / 2;
    for (const [level, row] of its.entries()) {
      for (const { id, x, room } of spread(row, box.width, Math.sin(level * 2.4 + band * 1.7 - 1))) {
        plan.spots.set(id, { x: Math.round(box.x + x), y: Math.round(top + level * step), room, band });
      }
    }
    plan.bands.push(box);
    plan.width = box.x + box.width;
    plan.height = box.y + box.height;
  }
  return plan;
}
