import type { Studio } from '../art/studio/studio.ts';
import type { Game } from '../systems/game.ts';
import { Store } from '../systems/store.ts';
import { ClickGuard } from './input/click-guard.ts';
import { Easel } from './parts/easel.ts';

/** The answer to something that the player has just tried, shown where they tried it. */
export interface Report {
  text: string;
  failed?: boolean;
}

/** The game, and the little that only the overlay needs to remember. */
export interface Ui extends Game {
  studio: Studio;
  easel: Easel;
  clicks: ClickGuard;
  /** Cleared whenever the page turns or a dialog opens or closes. */
  report: Store<Report | null>;
  warningDismissed: Store<boolean>;
  casebookPage: Store<string>;
}

export function createUi(game: Game, studio: Studio): Ui {
  const report = new Store<Report | null>(null);
  for (const source of [game.reader.place, game.dialogs.stack]) source.subscribe(() => report.set(null));
  const warningDismissed = new Store(false);
  game.archive.canSave.subscribe(() => warningDismissed.set(false));
  return {
    ...game,
    studio,
    easel: new Easel(studio),
    clicks: new ClickGuard(),
    report,
    warningDismissed,
    casebookPage: new Store('Evidence'),
  };
}
