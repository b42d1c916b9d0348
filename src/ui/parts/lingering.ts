/** A screen reader ignores a move of the focus if the element that had it is already gone, or inert. */
import { type ChildPart, type ElementPart, noChange, nothing } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';

const LINGERS = 300;

class Lingering extends AsyncDirective {
  #isShown = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(content: unknown): unknown {
    return content;
  }

  override update({ parentNode }: ChildPart, [content]: [unknown]): unknown {
    const [wasShown, isShown] = [this.#isShown, content !== nothing];
    this.#isShown = isShown;
    (parentNode as Element).toggleAttribute('data-shown', isShown);
    if (isShown) clearTimeout(this.#timer);
    else if (wasShown) this.#timer = setTimeout(() => this.isConnected && this.setValue(nothing), LINGERS);
    return isShown ? content : noChange;
  }
}

/** Content that stays for a moment after it has become `nothing`. Its parent has `data-shown` until that moment begins. */
export const lingering = directive(Lingering);

class InertSoon extends AsyncDirective {
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(_isCovered: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [isCovered]: [boolean]): unknown {
    if (isCovered) this.#timer ??= setTimeout(() => element.setAttribute('inert', ''), LINGERS);
    else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      element.removeAttribute('inert');
    }
    return noChange;
  }
}

/** Makes an element inert a moment after it has been covered. */
export const inertSoon = directive(InertSoon);
