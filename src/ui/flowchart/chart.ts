import layout from 'virtual:chart';
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { EndingHint } from '../../engine/analysis/ending-hints.ts';
import type { Run } from '../../engine/run.ts';
import { booksInOrder, lookUp, outlineOf } from '../../engine/story.ts';
import { type Band, familiarityOf, linksOf, scenesIn } from '../../systems/chart.ts';
import { type ChartPlan, planOf } from '../../systems/chart-plan.ts';
import { threadBetween } from '../../systems/chart-threads.ts';
import type { Uses } from '../../systems/game.ts';
import type { ChartDrawing, Familiarity } from '../../systems/stage-feed.ts';
import { focusOn } from '../input/focus.ts';
import { ChartCamera } from './camera.ts';
import { EndingHints } from './hints.ts';

export type ChartNeeds = Uses<'story' | 'router' | 'stage' | 'unlocks' | 'saves' | 'reader'>;

export function bandsOf(book: string): Band[] {
  return lookUp(layout, book) ?? [];
}

/** What the flowchart is showing. It tells the canvas what to draw. */
export class Chart {
  readonly book = signal('');
  /** The star whose threads are lit, unless the mouse is over another. */
  readonly inHand = signal('');
  readonly hovered = signal<string | null>(null);
  readonly hint = signal<(EndingHint & { ending: string }) | null>(null);
  /** The run that was being read when the chart was opened over it. */
  readonly interrupted = signal<Run | undefined>(undefined);
  /** The scenes of the shown book's run, in order. */
  readonly route: ReadonlySignal<string[]>;
  readonly plan: ReadonlySignal<ChartPlan>;
  readonly camera: ChartCamera;
  readonly hints: EndingHints;
  readonly #game: ChartNeeds;

  constructor(game: ChartNeeds) {
    const { story, router, stage, reader, saves } = game;
    this.#game = game;
    this.hints = new EndingHints(story);
    this.route = computed(() => this.#routeIn(this.book.value));
    this.plan = computed(() => planOf(bandsOf(this.book.value), stage.host.value ?? { width: 1, height: 1 }));
    this.camera = new ChartCamera(stage, this.plan);

    reader.place.subscribe((place) => {
      if (place) this.interrupted.value = place.run;
    });
    router.screen.subscribe((screen) => {
      if (screen === 'story') return;
      if (screen !== 'flowchart') this.interrupted.value = undefined;
      else {
        const latest = saves.resumable();
        this.hint.value = null;
        this.show(this.interrupted.value?.book ?? (latest && saves.sceneOf(latest)?.book));
      }
    });
    this.#feedCanvas();
  }

  /** Turns to a book, at the scene where its run stands. */
  show(book = booksInOrder(this.#game.story)[0]?.id ?? ''): void {
    batch(() => {
      this.book.value = book;
      this.hovered.value = null;
      this.inHand.value = this.#routeIn(book).at(-1) ?? scenesIn(bandsOf(book))[0] ?? '';
      this.camera.centerOn(this.inHand.value, 1);
    });
  }

  /** Gives a star the focus, once the overlay has been drawn again. */
  moveTo(scene: string): void {
    this.hovered.value = null;
    requestAnimationFrame(() => {
      focusOn(document.querySelector<HTMLElement>(`[data-node="${CSS.escape(scene)}"]`));
      this.inHand.value = scene;
      this.camera.centerOn(scene);
    });
  }

  #routeIn(book: string): string[] {
    const { saves } = this.#game;
    const run = this.interrupted.value;
    if (run?.book === book) return [...run.past, run.entry].map(({ scene }) => scene);
    const record = saves.resumable(book);
    const saved = record && saves.open(record)?.run;
    return saved ? [...saved.past, saved.entry].map(({ scene }) => scene) : [];
  }

  /** In steps, so that selecting another star recomputes no curves. */
  #feedCanvas(): void {
    const { story, stage, unlocks, saves } = this.#game;
    const isShown = computed(() => stage.host.value?.screen === 'flowchart');
    const threads = computed(() => {
      const plan = this.plan.value;
      const links = linksOf(story, this.book.value);
      const saved = saves.on('checkpoint').map(({ record }) => record.run.steps.map(({ scene }) => scene));
      const travels = { unlocks: unlocks.value, run: this.route.value, saved };
      return links.flatMap((link) => {
        const [from, to] = [plan.spots.get(link.from), plan.spots.get(link.to)];
        if (!from || !to || from === to) return [];
        const isWayBack = from.band === to.band && to.y < from.y;
        return {
          link,
          isWayBack,
          points: threadBetween(plan, from, to),
          standing: familiarityOf(link, links, travels),
        };
      });
    });
    const standingOfStar = (id: string): Familiarity => {
      if (this.route.value.includes(id)) return 'run';
      return unlocks.value.scenes.includes(id) ? 'known' : 'unknown';
    };
    const skyAround = (held: string): ChartDrawing => ({
      stars: [...this.plan.value.spots].map(([id, { x, y }]) => ({
        x,
        y,
        standing: standingOfStar(id),
        ending: outlineOf(story, id).ending?.color,
        isLit: id === held,
      })),
      threads: threads.value.map(({ link, ...thread }) => ({
        ...thread,
        isLit: link.from === held || link.to === held,
      })),
    });
    effect(() => {
      if (isShown.value) stage.sky.value = skyAround(this.hovered.value ?? this.inHand.value);
    });
    // A new size of screen moves every star.
    effect(() => {
      if (isShown.value && this.plan.value) untracked(() => this.camera.centerOn(this.inHand.value));
    });
  }
}
