import type { Story } from '../engine/story.ts';
import type { Clock } from './clock.ts';
import { Dialogs } from './dialogs.ts';
import { recordDiscoveries } from './discoveries.ts';
import { Notices } from './notices.ts';
import { feedPictures } from './pictures.ts';
import { startCountdown, type TimeLeft } from './reading/countdown.ts';
import { Pacing } from './reading/pacing.ts';
import { Reader } from './reading/reader.ts';
import type { StageFeed } from './stage-feed.ts';
import { Archive } from './storage/archive.ts';
import type { Backend } from './storage/backend.ts';
import { Saves } from './storage/saves.ts';
import { Settings } from './storage/settings.ts';
import { Unlocks } from './storage/unlocks.ts';
import { derived, Signal, Store } from './store.ts';

/** The live game: what the overlay shows and the commands act on. */
export interface Game {
  story: Story;
  clock: Clock;
  stage: StageFeed;
  archive: Archive;
  settings: Settings;
  unlocks: Unlocks;
  saves: Saves;
  dialogs: Dialogs;
  notices: Notices;
  reader: Reader;
  pacing: Pacing;
  countdown: Store<TimeLeft | null>;
  resting: Store<boolean>;
  speaking: Store<boolean>;
  /** Interface sounds, by id. */
  cues: Signal<string>;
  /** A track that plays in place of the menu's, for the music room. */
  audition: Store<string | null>;
}

export async function openGame(story: Story, stage: StageFeed, backend: Backend, clock: Clock): Promise<Game> {
  const archive = new Archive(backend, clock);
  const settings = new Settings(archive, clock);
  const unlocks = new Unlocks(story, archive, clock);
  const dialogs = new Dialogs();
  const reader = new Reader(story, settings, unlocks, clock);
  const resting = derived(
    [dialogs.stack, stage.hidden, stage.screen],
    () => dialogs.top !== undefined || stage.hidden.value || stage.screen.value !== 'story',
  );
  const speaking = new Store(false);
  const game: Game = {
    story,
    clock,
    stage,
    archive,
    settings,
    unlocks,
    saves: new Saves(story, archive, clock),
    dialogs,
    notices: new Notices(clock),
    reader,
    pacing: new Pacing({ reader, settings, unlocks, clock, resting, speaking }),
    countdown: startCountdown(reader, settings, resting, clock),
    resting,
    speaking,
    cues: new Signal(),
    audition: new Store<string | null>(null),
  };
  // Saving comes first, so that nothing that goes wrong with a picture can stand in its way.
  recordDiscoveries(game);
  feedPictures(game);
  game.pacing.stoppedAtUnread.subscribe(() =>
    game.notices.post({ icon: 'eye', heading: 'Skip stopped', text: 'You have not read this part yet.' }),
  );
  await archive.open();
  return game;
}
