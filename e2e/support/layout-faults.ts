/** These run in the page, so each holds all that it needs. */

/** The controls of the top dialog, or of the screen, that are smaller than a fingertip. */
export function smallTargets(): string[] {
  const layer = [...document.querySelectorAll('main, dialog')].at(-1);
  return [...(layer?.querySelectorAll<HTMLElement>('button, input:not([type=file]), select') ?? [])]
    .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.ariaLabel || control.textContent?.trim() || control.outerHTML.slice(0, 60));
}

/** All that is wrong with the story screen at its present size. */
export async function layoutFaults(): Promise<string[]> {
  // The game hears of a new size from an observer, and then scrolls its text.
  const nextFrame = (): Promise<unknown> => new Promise((seen) => new ResizeObserver(seen).observe(document.body));
  await nextFrame();
  const faults: string[] = [];
  const all = (selector: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (it: Element): string => it.ariaLabel ?? (it.textContent?.trim().slice(0, 24) || it.className);
  const boxOf = (it: Element): DOMRect => it.getBoundingClientRect();
  const shows = (it: Element, y: number): boolean =>
    it.contains(document.elementFromPoint(boxOf(it).left + boxOf(it).width / 2, y));
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const spills = (it: Element): boolean => it.scrollWidth > it.clientWidth + 1;

  for (const root of [document.documentElement, document.body]) {
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('The page overflows');
  }
  for (const part of all('.story .scroller, .board, .tool, header h1')) {
    if (part.checkVisibility({ opacityProperty: !part.matches('.tool') }) && spills(part))
      faults.push(`Spills: ${nameOf(part)}`);
  }
  if (all('.art').some((art) => art.clientHeight < 80)) faults.push('The picture has no room');

  const fixed = all(
    '.tools button, .bar button, .corner button, [data-stat], [role=progressbar], .journey > span, header h1',
  ).filter((it) => !it.matches('h1, span') || it.checkVisibility({ opacityProperty: true }));
  const isPhone = Math.min(innerWidth, innerHeight) < 520;
  for (const [index, part] of fixed.entries()) {
    const { left, top, right, bottom, width, height } = boxOf(part);
    const isButton = part.matches('button');
    const isInside = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    if (!isInside || (isButton && !shows(part, top + height / 2))) faults.push(`Cut off: ${nameOf(part)}`);
    if (isButton && Math.min(width, height) < (isPhone ? 43.9 : 24)) faults.push(`Too small: ${nameOf(part)}`);
    for (const other of fixed.slice(index + 1)) {
      if (overlap(boxOf(part), boxOf(other))) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  // Labels find their places as the sizes around them are reported, which takes a frame.
  await nextFrame();
  for (const label of all('.look')) {
    label.scrollIntoView({ block: 'nearest', inline: 'center' });
    if (!shows(label, boxOf(label).top + boxOf(label).height / 2)) faults.push(`Covered: ${nameOf(label)}`);
  }
  for (const notice of all('.notice')) {
    for (const part of all(
      '[data-stat], .corner button, .bar button, .tool, .staged .text, .staged .actions, .page.scroller',
    )) {
      if (overlap(boxOf(notice), boxOf(part))) faults.push(`A notice covers ${nameOf(part)}`);
    }
  }

  // A field or a clock may push the line out of a page that holds both.
  const first = all('.page.scroller :is(input, [role=timer])')[0] ?? all('.line.new')[0];
  if (first && !shows(first, boxOf(first).top + 8)) faults.push(`Not in view: ${nameOf(first)}`);
  for (const scroller of all('.story .scroller')) {
    const room = Math.min(scroller.scrollHeight - 2, scroller.matches('.page') ? 100 : 36);
    if (scroller.clientHeight < room) faults.push(`No room: ${nameOf(scroller)}`);
  }
  for (const part of [...all('.line').slice(-1), ...all(':is(.page, .leaf) :is(button, input)')]) {
    const scroller = part.closest('.scroller');
    if (!scroller) continue;
    const { scrollTop } = scroller;
    // A question may stay at the top of the page, so each part is brought to the foot.
    scroller.scrollTop += boxOf(part).bottom - boxOf(scroller).bottom;
    const y = boxOf(part).bottom - Math.min(part.offsetHeight / 2, 20);
    const isUnderArrow = all('.more-below').some((arrow) => overlap(boxOf(arrow), boxOf(part)));
    if (!isUnderArrow && !shows(part, y)) faults.push(`Out of reach: ${nameOf(part)}`);
    scroller.scrollTop = scrollTop;
  }
  return faults;
}
