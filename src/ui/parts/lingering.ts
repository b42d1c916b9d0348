/** A screen reader ignores a move of the focus if the element that had it is already gone, or inert. */

import { type ChildPart, type ElementPart, noChange, nothing } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import type { Cancel } from '../../systems/clock.ts';
import { afterFrames } from '../input/after-frames.ts';

class Lingering extends AsyncDirective {
  #isShown = false;
  #cancel: Cancel | undefined;

  render(content: unknown): unknown {
    return content;
  }

  override update({ parentNode }: ChildPart, [content]: [unknown]): unknown {
    const [wasShown, isShown] = [this.#isShown, content !== nothing];
    this.#isShown = isShown;
    (parentNode as Element).toggleAttribute('data-shown', isShown);
    if (isShown) this.#cancel?.();
    else if (wasShown) this.#cancel = afterFrames(() => this.isConnected && this.setValue(nothing));
    return isShown ? content : noChange;
  }
}

/** Content that stays for a moment after it has become `nothing`. Its parent has `data-shown` until that moment begins. */
export const lingering = directive(Lingering);

class InertSoon extends AsyncDirective {
  #cancel: Cancel | undefined;

  render(_isCovered: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [isCovered]: [boolean]): unknown {
    if (isCovered) this.#cancel ??= afterFrames(() => element.setAttribute('inert', ''));
    else {
      this.#cancel?.();
      this.#cancel = undefined;
      element.removeAttribute('inert');
    }
    return noChange;
  }
}

/** Makes an element inert a moment after it has been covered. */
export const inertSoon = directive(InertSoon);
