/** These run in the page, so each holds all that it needs. */

/** In the made-up language every vowel has an accent, so a word with a plain one has not been through a catalogue. */
export function plainEnglish(): string[] {
  const found = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    // What the player typed, dates, and the names of languages and keys are no catalogue's.
    if (element.closest('script, noscript, .typed, time, kbd, textarea, .languages *, label[lang]')) continue;
    const names = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder', 'data-text'];
    const drawn = ['::before', '::after'].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]);
    const texts = [...element.childNodes].map((node) => node instanceof Text && node.data);
    for (const text of [...texts, ...drawn, ...names.map((name) => element.getAttribute(name))])
      if (text) found.push(text);
  }
  // A lone capital is a key. Lists are joined by Intl, for which this language is English.
  return found.filter((text) => /[aeiouy]/i.test(text.replace(/(?<!\p{L})(?:[A-Z]|and|moonlight)(?!\p{L})/gu, '')));
}

/** Texts of the top dialog, or of the screen, that run out of their button, their frame or the window. */
export function clippedTexts(): string[] {
  const layer = [...document.querySelectorAll('main, dialog')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const clipped: string[] = [];
  const isClipped = (text: DOMRect, holder: Element): boolean => {
    let scrollsDown = false;
    for (let frame: Element | null = holder; frame; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(frame);
      // An ellipsis says that there is more.
      if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') return false;
      scrollsDown ||= overflowY === 'auto';
      if (overflowX === 'visible' && overflowY === 'visible' && !frame.matches('button')) continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (text.left < left - 2 || text.right > right + 2) return true;
      if (!scrollsDown && (text.top < top - 4 || text.bottom > bottom + 4)) return true;
    }
    return false;
  };
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!holder?.checkVisibility({ opacityProperty: true }) || holder.closest('.unseen, .chart')) continue;
    const range = new Range();
    range.selectNode(node);
    const text = node.textContent?.trim();
    if (text && isClipped(range.getBoundingClientRect(), holder)) clipped.push(text.slice(0, 40));
  }
  return clipped;
}
