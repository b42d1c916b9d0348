/** Phones show no scroll bar, so an arrow says that there is more. The keys have Page Down. */
import { type ElementPart, html, noChange, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { iconView } from '../parts/icon.ts';

function scrollOn(event: MouseEvent): void {
  event.stopPropagation();
  const scroller = (event.currentTarget as Element).parentElement;
  if (scroller) scroller.scrollTop += scroller.clientHeight * 0.8;
}

/** Only Chromium's style sheets can ask how far a box has scrolled. */
class ShownWhileMore extends AsyncDirective {
  #arrow: Element | undefined;
  #watched: Element[] = [];
  readonly #look = (): void => {
    // The arrow takes room itself, and so would keep itself shown.
    this.#arrow?.removeAttribute('data-shown');
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = this.#arrow?.parentElement ?? {};
    this.#arrow?.toggleAttribute('data-shown', scrollHeight - scrollTop - clientHeight > 1);
  };
  readonly #sizes = new ResizeObserver(this.#look);

  render(): unknown {
    return noChange;
  }

  override update({ element }: ElementPart): unknown {
    this.#arrow = element;
    // Its siblings are in the page once the current render is done.
    queueMicrotask(() => {
      const scroller = element.parentElement;
      if (!scroller || !this.isConnected) return;
      scroller.addEventListener('scroll', this.#look);
      const parts = [scroller, ...scroller.children].filter((part) => part !== element);
      if (parts.length === this.#watched.length && parts.every((part, index) => part === this.#watched[index])) return;
      this.#watched = parts;
      this.#sizes.disconnect();
      for (const part of parts) this.#sizes.observe(part);
    });
    return noChange;
  }

  override disconnected(): void {
    this.#sizes.disconnect();
  }
}

const shownWhileMore = directive(ShownWhileMore);

/** The last child of whatever scrolls. */
export function moreBelowView(): TemplateResult {
  return html`<span class="more-below" aria-hidden="true" ${shownWhileMore()} @click=${scrollOn}>${iconView('down')}</span>`;
}
