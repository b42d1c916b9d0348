/** What a way to answer can declare of its part in the page. Only `views.ts` knows which kind is which. */
import { keyed } from 'lit-html/directives/keyed.js';
import type { Action } from '../../systems/input/shortcuts.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Picture } from '../../systems/stage-feed.ts';
import type { Ui } from '../ui.ts';

type At<Result> = (ui: Ui, place: Place) => Result;

/** A view that takes the shell from the scene's text. */
export interface Takeover {
  /** The value of `body[data-view]`. */
  name: string;
  /** It fills the story panel, and holds the scene's title. */
  body(): unknown;
  /** Lies over the picture, which is then shown whole. Left out, the body covers the picture. */
  overPicture?(): unknown;
}

export interface InteractionView {
  /** Stands in place of Next. */
  panel?: At<unknown>;
  /** Stands beside Next. */
  offer?: At<unknown>;
  takeover?: At<Takeover | undefined>;
  /** Shown in place of the line's picture. */
  picture?: At<Picture | undefined>;
  /** Lies over the picture, also while lines are read in the course of the question. */
  overPicture?: At<unknown>;
  /** It needs room more than its picture does. */
  isTall?: boolean;
  /** In Theater, how many rows of buttons it adds to the box. */
  rows?(ui: Ui, isWide: boolean): number;
  /** A key or a gamepad button. True if it was this view's. */
  steer?(ui: Ui, place: Place, action: Action): boolean;
  /** Keys of its own, by letter. */
  letters?: Record<string, At<void>>;
  /** Enter answers it, so Space, which may be left over from reading, does nothing. */
  ignoresSpace?: At<boolean>;
  /** Space, Next or a tap would pass it by. True if this view has dealt with the press. */
  readOn?: At<boolean>;
}

/** Each question gets new buttons: a focused one must never turn into another choice. */
export function anew(view: At<unknown>): At<unknown> {
  return (ui, place) => keyed(place, view(ui, place));
}
