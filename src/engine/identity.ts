/** What tells one game from another at run time. The build makes `#game/identity` from the game's game.json. */
export interface Identity {
  id: string;
  shortId: string;
  /** All games on itch.io share one origin, so whatever is stored or locked is named by this. */
  storage: string;
  menu: { picture: string; music: string };
}
