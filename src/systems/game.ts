import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Story } from '../engine/story.ts';
import type { InterfaceSound } from '../engine/vocabulary.ts';
import type { Clock } from './clock.ts';
import { followResets, followTakeovers } from './commands.ts';
import { Dialogs } from './dialogs.ts';
import { recordDiscoveries } from './discoveries.ts';
import { Emitter } from './emitter.ts';
import type { Language, Translate } from './language.ts';
import { Library, type Manifest } from './library.ts';
import { Notices } from './notices.ts';
import { feedPictures } from './pictures.ts';
import { startCountdown, type TimeLeft } from './reading/countdown.ts';
import { explainCounters } from './reading/counter-lesson.ts';
import { offerUndoAfterLeaving } from './reading/leave-undo.ts';
import { Pacing } from './reading/pacing.ts';
import { Reader } from './reading/reader.ts';
import { followRequests } from './requests.ts';
import type { Router } from './router.ts';
import type { StageFeed } from './stage-feed.ts';
import { Archive } from './storage/archive.ts';
import { autosaveAsPlayed } from './storage/autosave.ts';
import type { StorageBackend } from './storage/backend.ts';
import { Drafts } from './storage/drafts.ts';
import { Saves } from './storage/saves.ts';
import { Settings } from './storage/settings.ts';
import { restoreQuarantined } from './storage/transfer.ts';
import { Unlocks } from './storage/unlocks.ts';

/** The live game: what the overlay shows and the commands act on. */
export interface Game {
  /** Filled in as `library` fetches its books. */
  story: Story;
  library: Library;
  clock: Clock;
  language: Language;
  t: Translate;
  router: Router;
  stage: StageFeed;
  archive: Archive;
  settings: Settings;
  unlocks: Unlocks;
  saves: Saves;
  drafts: Drafts;
  dialogs: Dialogs;
  notices: Notices;
  reader: Reader;
  pacing: Pacing;
  countdown: ReadonlySignal<TimeLeft | null>;
  resting: ReadonlySignal<boolean>;
  speaking: Signal<boolean>;
  /** Interface sounds, by id. */
  interfaceSounds: Emitter<InterfaceSound>;
  /** A track that plays in place of the menu's, for the music room; false while it is stopped. */
  trackPreview: Signal<string | false | null>;
}

/** The part of the game that a command or a view needs. */
export type Uses<Name extends keyof Game> = Pick<Game, Name>;

export interface GameParts extends Manifest, Uses<'clock' | 'language' | 'router' | 'stage'> {
  story: Story;
  storage: StorageBackend;
}

export async function openGame(parts: GameParts): Promise<Game> {
  const { story, clock, language, router, stage, storage } = parts;
  const library = new Library(parts, clock);
  const { t } = language;
  const archive = new Archive(storage, clock);
  const settings = new Settings(archive, clock);
  const unlocks = new Unlocks(story, archive, clock);
  const reader = new Reader(story, library, settings, unlocks, clock);
  const drafts = new Drafts(story);
  const saves = new Saves(story, library, archive, drafts, clock);
  const notices = new Notices(clock);
  const recorded = {
    story,
    clock,
    t,
    archive,
    reader,
    saves,
    drafts,
    unlocks,
    notices,
    interfaceSounds: new Emitter<InterfaceSound>(),
  };
  // Saving is the first to hear of a page turn, so that nothing else that goes wrong can stand in its way.
  autosaveAsPlayed(recorded);
  recordDiscoveries(recorded);

  const dialogs = new Dialogs();
  const resting = computed(() => dialogs.top !== undefined || stage.hidden.value || router.screen.value !== 'story');
  const speaking = signal(false);
  const game: Game = {
    ...recorded,
    library,
    language,
    router,
    stage,
    settings,
    dialogs,
    pacing: new Pacing({ reader, settings, unlocks, clock, resting, speaking }),
    countdown: startCountdown({ reader, settings, clock, resting, speaking }),
    resting,
    speaking,
    trackPreview: signal<string | false | null>(null),
  };
  followRequests(game);
  followResets(game);
  followTakeovers(game);
  offerUndoAfterLeaving(game);
  explainCounters(game);
  restoreQuarantined(game);
  feedPictures(game);
  game.pacing.stoppedAtUnread.subscribe(() =>
    notices.tell(() => ({ icon: 'eye', heading: t('notices.skipStopped'), text: t('notices.unread') })),
  );
  await archive.open();
  return game;
}
