/** Everybody's handwriting, and the school's type. A font is fetched when a picture first uses it. */
import type { Hand } from '#art/lettering.ts';
import { CREAM, GOLD } from '#art/palette.ts';

const FONT = {
  brush: new URL('@fontsource/caveat-brush/files/caveat-brush-latin-400-normal.woff2', import.meta.url).href,
  caveat: new URL('@fontsource/caveat/files/caveat-latin-600-normal.woff2', import.meta.url).href,
  cinzel: new URL('@fontsource/cinzel/files/cinzel-latin-700-normal.woff2', import.meta.url).href,
  dancing: new URL('@fontsource/dancing-script/files/dancing-script-latin-600-normal.woff2', import.meta.url).href,
  delius: new URL('@fontsource/delius/files/delius-latin-400-normal.woff2', import.meta.url).href,
  fell: new URL('@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2', import.meta.url).href,
  gochi: new URL('@fontsource/gochi-hand/files/gochi-hand-latin-400-normal.woff2', import.meta.url).href,
  kalam: new URL('@fontsource/kalam/files/kalam-latin-400-normal.woff2', import.meta.url).href,
  marck: new URL('@fontsource/marck-script/files/marck-script-latin-400-normal.woff2', import.meta.url).href,
  patrick: new URL('@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2', import.meta.url).href,
  schoolbell: new URL('@fontsource/schoolbell/files/schoolbell-latin-400-normal.woff2', import.meta.url).href,
};

/** It curls back beneath the word. */
const LONG_TAIL = 'M-9-6C-8 44-60 54-104 38C-136 27-146 50-124 52C-154 58-146 16-103 32C-62 46-18 38-14-6z';

export const HANDS = {
  wren: { font: FONT.schoolbell, color: '#3d3852', wobble: 1, weight: 0.025, grain: 0.14 },
  ilyra: { font: FONT.marck, color: '#0c6e4c', wobble: 0.1, weight: 0.012, leading: 1.3, flourishes: { y: LONG_TAIL } },
  garrow: { font: FONT.delius, color: '#281c50', weight: 0.03, leading: 1.2 },
  octavio: { font: FONT.kalam, color: '#263478', wobble: 0.45, weight: 0.01, leading: 1.2 },
  elara: { font: FONT.caveat, color: '#50286c', wobble: 0.7, slant: 0.16, leading: 0.95 },
  noll: { font: FONT.gochi, color: '#4a3a58', wobble: 1, leading: 1 },
  /** Anyone with a schooled, joined hand. */
  script: { font: FONT.dancing, color: '#30205c', wobble: 0.15 },
  /** Anyone else's plain hand. */
  plain: { font: FONT.patrick, color: '#30205c', wobble: 0.4, leading: 1.05 },
  chalk: { font: FONT.patrick, color: CREAM, wobble: 0.6, weight: 0.025, grain: 0.35, leading: 1.05 },
  /** A signwriter's capitals, for trunks, banners and stone. */
  painted: { font: FONT.cinzel, color: GOLD, capitals: true },
  /** Capitals slapped on with a wet brush. */
  daubed: { font: FONT.brush, color: '#c4344e', capitals: true, wobble: 1, leading: 1 },
  print: { font: FONT.fell, color: '#281c50', weight: 0.012, leading: 1.1 },
} satisfies Record<string, Hand>;
