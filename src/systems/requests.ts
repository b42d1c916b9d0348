import type { Uses } from './game.ts';

/** Cancels a request that is waiting for a download when the player does something else. */
export function followRequests({ library, reader, dialogs }: Uses<'library' | 'reader' | 'dialogs'>): void {
  // A request that is still waiting must not surprise a player who has moved on.
  dialogs.stack.subscribe((open) => open.length > 0 && library.forgetRequest());
  reader.turned.subscribe((place) => {
    library.forgetRequest();
    // Whoever reads on in the opening will soon need the rest.
    if (place && (place.beats.length > 1 || place.atLastLine)) void library.missing([place.run.book])[0]?.fetch();
  });
  // The request would close them anyway, and they would hide the reason for the wait.
  library.isWaiting.subscribe((isWaiting) => isWaiting && dialogs.closeAll());
}
