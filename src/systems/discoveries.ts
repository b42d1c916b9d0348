/** Writes down what reading brings: the autosave, unlocks and achievements, and says what is new. */
import { achievementsMet } from '../engine/achievements.ts';
import { isFinished } from '../engine/run.ts';
import { booksInOrder, isBookOpen, lookUp } from '../engine/story.ts';
import type { Game } from './game.ts';
import { stagingOn } from './pictures.ts';
import type { Place } from './reading/reader.ts';
import type { UnlockValues } from './storage/records.ts';

function unlockedAt({ story, clock }: Game, place: Place): Partial<UnlockValues> {
  const { run, scene, state, beats } = place;
  const at = clock.now();
  const left = place.cause === 'move' ? lookUp(story.scenes, state.from ?? '') : undefined;
  const typed = left?.input?.variable;
  return {
    scenes: [scene.id],
    evidence: [...state.evidence],
    tracks: [stagingOn(story, place).bgm, ...beats.flatMap(({ line }) => line.bgm ?? [])],
    read: { [scene.id]: [...run.lines] },
    ...(left && state.via && { chosen: { [left.id]: [state.via] } }),
    ...(typed && { typed: { [typed]: { at, text: state.variables[typed] ?? '' } } }),
    ...(isFinished(place) && { endings: [scene.id] }),
    ...(isFinished(place) &&
      place.forward && { finished: { [run.book]: { at, ending: scene.id, variables: { ...state.variables } } } }),
  };
}

function announceKeepsakes({ story, notices, cues }: Game, place: Place, previous: Place): void {
  for (const [kind, heading] of [
    ['evidence', 'New evidence'],
    ['items', 'New item'],
  ] as const) {
    for (const id of place.state[kind].filter((held) => !previous.state[kind].includes(held))) {
      const keepsake = lookUp(story[kind], id);
      if (keepsake) notices.post({ icon: keepsake.icon, heading, text: keepsake.name });
      cues.emit('evidence');
    }
  }
}

function announceUnlocks({ story, unlocks, notices, cues }: Game, before: UnlockValues): void {
  for (const book of booksInOrder(story)) {
    if (isBookOpen(book, unlocks.value.endings) && !isBookOpen(book, before.endings)) {
      notices.post({
        icon: 'book',
        heading: 'A new book has opened',
        text: `${book.title} is waiting on the main menu.`,
      });
    }
  }
  for (const [id, { icon, title }] of Object.entries(story.achievements)) {
    if (!unlocks.value.achievements.includes(id) || before.achievements.includes(id)) continue;
    notices.post({ icon, heading: 'Achievement', text: title });
    cues.emit('achievement');
  }
}

export function recordDiscoveries(game: Game): void {
  const { story, reader, saves, unlocks } = game;
  let previous: Place | null = null;
  reader.place.subscribe((place) => {
    if (place) {
      const before = unlocks.value;
      saves.autosave(place.run);
      const entered = place.cause === 'start' || place.cause === 'move';
      if (entered || (place.cause === 'load' && !saves.checkpoint(place.scene.id))) saves.keepCheckpoint(place.run);
      unlocks.add(unlockedAt(game, place));
      unlocks.add({ achievements: achievementsMet(story, unlocks.value, place) });
      if (previous && place.forward && place.cause !== 'start') announceKeepsakes(game, place, previous);
      announceUnlocks(game, before);
    }
    previous = place;
  });
}
