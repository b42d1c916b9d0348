import { type ElementPart, noChange } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';

class TightenedToFit extends AsyncDirective {
  #page: Element | undefined;
  readonly #fit = (): void => {
    const page = this.#page;
    page?.removeAttribute('data-tight');
    page?.toggleAttribute('data-tight', page.scrollHeight > page.clientHeight + 1);
  };
  readonly #size = new ResizeObserver(this.#fit);

  render(): unknown {
    return noChange;
  }

  override update({ element }: ElementPart): unknown {
    this.#page = element;
    this.#size.observe(element);
    document.fonts.addEventListener('loadingdone', this.#fit);
    queueMicrotask(this.#fit);
    return noChange;
  }

  override disconnected(): void {
    this.#size.disconnect();
    document.fonts.removeEventListener('loadingdone', this.#fit);
  }
}

/** Gives an element `data-tight` while what it holds would otherwise overflow it. */
export const tightenedToFit = directive(TightenedToFit);
