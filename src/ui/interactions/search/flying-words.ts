import { type ElementPart, noChange } from 'lit-html';
import { Directive, directive } from 'lit-html/directive.js';
import { systemClock } from '../../../platform/clock.ts';

/** In milliseconds. A word waits until it has been seen. */
const FLIGHT = { wait: 700, apart: 140, lasts: 750 };

function fly(slip: Element, nth: number): void {
  const notebook = document.querySelector('[data-notebook]');
  if (!notebook || !slip.isConnected) return;
  const [from, to] = [slip.getBoundingClientRect(), notebook.getBoundingClientRect()];
  const copy = Object.assign(document.createElement('span'), {
    className: 'slip flying',
    textContent: slip.textContent,
    ariaHidden: 'true',
  });
  Object.assign(copy.style, { left: `${from.left}px`, top: `${from.top}px` });
  document.body.append(copy);
  const [across, down] = [
    to.x + to.width / 2 - from.x - from.width / 2,
    to.y + to.height / 2 - from.y - from.height / 2,
  ];
  const way = [
    { translate: '0 0', scale: 1 },
    { translate: `${across / 8}px -2rem`, scale: 1.25, offset: 0.25 },
    { translate: `${across}px ${down}px`, scale: 0.3 },
  ];
  copy.animate(way, { duration: FLIGHT.lasts, delay: nth * FLIGHT.apart, easing: 'ease-in-out' }).onfinish = () => {
    copy.remove();
    notebook.animate([{ scale: 1.2 }, { scale: 1 }], 250);
  };
}

class FlyToNotebook extends Directive {
  #hasFlown = false;

  render(_nth: number, _isStill: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [nth, isStill]: [number, boolean]): unknown {
    if (!this.#hasFlown && !isStill) systemClock.after(FLIGHT.wait, () => fly(element, nth));
    this.#hasFlown = true;
    return noChange;
  }
}

/** Sends a copy of a new word's slip to the notebook's button, once. */
export const flyToNotebook = directive(FlyToNotebook);
