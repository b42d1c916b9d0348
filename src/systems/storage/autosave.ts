import type { Uses } from '../game.ts';

/** Writes the autosave at every page turn and every change to a draft, and a checkpoint on entering a scene. */
export function autosaveAsPlayed({ reader, saves, drafts }: Uses<'reader' | 'saves' | 'drafts'>): void {
  reader.turned.subscribe((place) => {
    if (!place) return;
    if (place.cause === 'start') drafts.clear();
    saves.autosave(place.run, place.cause);
    const entered = place.cause === 'start' || place.cause === 'move';
    if (entered || (!place.forward && !saves.checkpoint(place.scene.id))) saves.keepCheckpoint(place.run);
  });
  drafts.edited.subscribe(() => {
    const place = reader.place.peek();
    if (place) saves.autosave(place.run, 'answer');
  });
}
