/** Writes down what reading brings: unlocks and achievements, and says what is new. */
import { achievementsMet } from '../engine/achievements.ts';
import { isFinished } from '../engine/run.ts';
import { bookOf, booksInOrder, isBookOpen, lookUp } from '../engine/story.ts';
import type { Uses } from './game.ts';
import { findsAt } from './reading/news.ts';
import type { Place } from './reading/reader.ts';
import type { UnlockValues } from './storage/records.ts';

type Needs = Uses<'story' | 'clock' | 't' | 'archive' | 'unlocks' | 'notices' | 'reader' | 'interfaceSounds'>;

function unlockedAt({ clock, unlocks }: Uses<'clock' | 'unlocks'>, place: Place): Partial<UnlockValues> {
  const { run, scene, state, beats, made } = place;
  // What happens now is the latest, even if the clock has been set back or an import came from one that ran fast.
  const laterThan = (held?: { at: number }): number => Math.max(clock.now(), (held?.at ?? 0) + 1);
  const [typed] = Object.keys(made?.on.question?.sets ?? {});
  const lastFinished = lookUp(unlocks.value.finished, run.book);
  const finished = { at: laterThan(lastFinished), ending: scene.id, variables: { ...state.variables } };
  return {
    scenes: [scene.id],
    evidence: [...state.evidence],
    tracks: [scene.bgm, ...beats.flatMap(({ line }) => line.bgm ?? [])],
    read: { [scene.id]: [...run.lines] },
    ...(made?.way?.id && unlocks.choosing(run.id, made.on.scene.id, made.way.id)),
    ...(typed && {
      typed: { [typed]: { at: laterThan(lookUp(unlocks.value.typed, typed)), text: state.variables[typed] ?? '' } },
    }),
    ...(isFinished(place) && { endings: [scene.id] }),
    // A loaded ending is not the latest one, unless the next book would otherwise have nothing to inherit.
    ...(isFinished(place) && (place.forward || !lastFinished) && { finished: { [run.book]: finished } }),
  };
}

function soundNews({ interfaceSounds }: Needs, place: Place): void {
  if (Object.values(findsAt(place)).flat().length > 0) interfaceSounds.emit('evidence');
}

function announceBooks({ story, unlocks, notices, t }: Needs, ending: string): void {
  for (const book of booksInOrder(story)) {
    if (!isBookOpen(book, { endings: [ending], scenes: [] }) || isBookOpen(book, unlocks.value)) continue;
    notices.tell(() => ({
      icon: 'book',
      heading: t('notices.newBook'),
      text: t('notices.bookWaiting', { title: bookOf(story, book.id).title }),
    }));
  }
}

function awardAchievements({ story, unlocks, notices, interfaceSounds, t }: Needs, place: Place | null): void {
  const earned = achievementsMet(story, unlocks.value, place).filter((id) => !unlocks.value.achievements.includes(id));
  unlocks.add({ achievements: earned });
  for (const [id, { icon }] of Object.entries(story.achievements).filter(([id]) => earned.includes(id))) {
    notices.tell(() => ({ icon, heading: t('notices.achievement'), text: story.achievements[id]?.title }));
    interfaceSounds.emit('achievement');
  }
}

export function recordDiscoveries(game: Needs): void {
  const { reader, unlocks } = game;
  reader.turned.subscribe((place) => {
    if (place) {
      soundNews(game, place);
      if (isFinished(place)) announceBooks(game, place.scene.id);
      if (isFinished(place) && place.forward) game.archive.askToPersist();
      unlocks.add(unlockedAt(game, place));
      awardAchievements(game, place);
    }
  });
  reader.rewound.subscribe(() =>
    game.notices.tell(() => ({ icon: 'quill', heading: game.t('saves.storyChanged'), text: game.t('saves.rewound') })),
  );
  // An import or another tab can complete a collection too.
  unlocks.subscribe(() => awardAchievements(game, null));
}
