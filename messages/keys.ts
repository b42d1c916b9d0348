/** The English files give every message its key. A new file needs a line here. */
interface Files {
  achievements: typeof import('./en/achievements.json');
  asides: typeof import('./en/asides.json');
  casebook: typeof import('./en/casebook.json');
  common: typeof import('./en/common.json');
  controls: typeof import('./en/controls.json');
  credits: typeof import('./en/credits.json');
  flowchart: typeof import('./en/flowchart.json');
  gallery: typeof import('./en/gallery.json');
  history: typeof import('./en/history.json');
  layout: typeof import('./en/layout.json');
  log: typeof import('./en/log.json');
  menu: typeof import('./en/menu.json');
  narration: typeof import('./en/narration.json');
  notebook: typeof import('./en/notebook.json');
  notices: typeof import('./en/notices.json');
  opening: typeof import('./en/opening.json');
  pause: typeof import('./en/pause.json');
  preferences: typeof import('./en/preferences.json');
  preview: typeof import('./en/preview.json');
  saves: typeof import('./en/saves.json');
  search: typeof import('./en/search.json');
  sentence: typeof import('./en/sentence.json');
  story: typeof import('./en/story.json');
  testimony: typeof import('./en/testimony.json');
  things: typeof import('./en/things.json');
  transfer: typeof import('./en/transfer.json');
}

// biome-ignore format: a word list reads better as a paragraph
/** The texts of a game's game.json. One that it leaves out is empty. */
export type GameText =
  | 'title' | 'name' | 'shortName' | 'subtitle' | 'logoFirst' | 'logoSecond' | 'description' | 'fiction' | 'content'
  | 'tip' | 'credits' | 'translationCredits';

export type MessageKey =
  `game.${GameText}` | { [File in keyof Files]: `${File}.${keyof Files[File] & string}` }[keyof Files];
