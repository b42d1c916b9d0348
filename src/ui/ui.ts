import { type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { PaintWorker } from '../art/worker/paint-worker.ts';
import type { Scene } from '../engine/story.ts';
import { Download } from '../systems/download.ts';
import type { LanguageChoice } from '../systems/editions.ts';
import type { Game } from '../systems/game.ts';
import { showChapterCards } from '../systems/reading/chapters.ts';
import { showNews, teachAsides } from '../systems/reading/news.ts';
import type { Place } from '../systems/reading/reader.ts';
import { ClickGuard } from './input/click-guard.ts';
import { Scratch } from './interactions/scratch.ts';
import { watchMenuRest } from './menu/at-rest.ts';
import { followEmblem, type NamedEmblem } from './page/emblem.ts';
import { watchFullscreen } from './page/fullscreen.ts';
import { ThumbnailCache } from './parts/thumbnail-cache.ts';

/** The answer to something that the player has just tried, shown where they tried it. */
export interface Report {
  text: string;
  failed?: boolean;
  /** From 0 to 1, while the work is still under way. */
  progress?: number;
}

type Collections = typeof import('./collections.ts');

export type CasebookPage = 'case' | 'evidence' | 'items' | 'relationships' | 'people';

/** The game, and the little that only the overlay needs to remember. */
export interface Ui extends Game {
  paintWorker: PaintWorker;
  languages: LanguageChoice;
  /** Here whenever the gallery or the flowchart is showing. */
  collections: Download<Collections & { chart: InstanceType<Collections['Chart']> }>;
  thumbnails: ThumbnailCache;
  isMenuAtRest: ReadonlySignal<boolean>;
  emblem: ReadonlySignal<NamedEmblem | null>;
  clicks: ClickGuard;
  /** Cleared whenever the page turns or a dialog opens or closes. */
  report: Signal<Report | null>;
  isImporting: Signal<boolean>;
  warningDismissed: Signal<boolean>;
  isFullscreen: ReadonlySignal<boolean>;
  /** Null until the player turns to a page. */
  casebookPage: Signal<CasebookPage | null>;
  puzzles: Download<typeof import('./interactions/puzzles.ts')>;
  scratch: Scratch;
  /** Told to a screen reader alone. Cleared with `report`. */
  said: Signal<string>;
  /** The place whose finds are being shown on the picture. */
  news: ReadonlySignal<Place | null>;
  chapterCard: ReadonlySignal<Scene | null>;
  teachesAsides: ReadonlySignal<boolean>;
}

/** The part of it that a view needs. Only what leads to every view takes the whole. */
export type Uses<Name extends keyof Ui> = Pick<Ui, Name>;

export function createUi(game: Game, paintWorker: PaintWorker, languages: LanguageChoice): Ui {
  const report = signal<Report | null>(null);
  const said = signal('');
  for (const source of [game.reader.place, game.dialogs.stack])
    source.subscribe(() => {
      report.value = null;
      said.value = '';
    });
  const warningDismissed = signal(false);
  game.archive.canSave.subscribe(() => {
    warningDismissed.value = false;
  });
  const collections = new Download(async () => {
    const code = await import('./collections.ts');
    return { ...code, chart: new code.Chart(game) };
  });
  game.library.screenCode.set('gallery', collections).set('flowchart', collections);
  return {
    ...game,
    collections,
    paintWorker,
    languages,
    thumbnails: new ThumbnailCache(paintWorker),
    emblem: followEmblem(game, paintWorker),
    isMenuAtRest: watchMenuRest(game),
    clicks: new ClickGuard(),
    report,
    isFullscreen: watchFullscreen(),
    isImporting: signal(false),
    warningDismissed,
    casebookPage: signal<CasebookPage | null>(null),
    puzzles: new Download(() => import('./interactions/puzzles.ts')),
    scratch: new Scratch(),
    said,
    news: showNews(game),
    chapterCard: showChapterCards(game),
    teachesAsides: teachAsides(game),
  };
}
