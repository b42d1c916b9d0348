/** One book's chapters and stars, as headings and buttons over the canvas. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { type Book, sceneOf } from '../../engine/story.ts';
import { type Band, scenesIn } from '../../systems/chart.ts';
import type { ChartPlan } from '../../systems/chart-plan.ts';
import type { Uses } from '../ui.ts';
import { bandsOf, type Chart } from './chart.ts';
import { starName, waysText } from './star.ts';

type Needs = Uses<'story' | 't' | 'unlocks' | 'dialogs'>;

/** With less room than this, a title is set smaller. */
const ROOMY = 125;

function starView(ui: Needs, chart: Chart, id: string, plan: ChartPlan | undefined): TemplateResult {
  const { story, unlocks, dialogs, t } = ui;
  const scene = sceneOf(story, id);
  const route = chart.route.value;
  const { x = 0, y = 0, room = 0 } = plan?.spots.get(id) ?? {};
  const isLocked = !unlocks.value.scenes.includes(id);
  const [isHere, isHinted] = [id === route.at(-1), id === chart.hint.value?.scene];
  const isHome = plan && id === (route.at(-1) ?? scenesIn(bandsOf(scene.book))[0]);
  const tag = isHinted ? t('flowchart.tryHere') : isHere ? t('flowchart.here') : undefined;
  const about = [isHinted && t('flowchart.hinted'), route.includes(id) && t('flowchart.onThisRun')];
  const take = ({ target }: FocusEvent): void => {
    chart.hovered.value = null;
    chart.inHand.value = id;
    // A star that moved under a finger would miss its click.
    if ((target as Element).matches(':focus-visible, .gamepad *')) chart.camera.bringIntoView(id);
  };
  const hover = ({ type, pointerType }: PointerEvent): void => {
    chart.hovered.value = type === 'pointermove' && pointerType !== 'touch' ? id : null;
  };
  const open = (): void => {
    chart.inHand.value = id;
    dialogs.open({ name: 'star', scene: id });
  };
  return html`<li class=${room < ROOMY ? 'tight' : nothing} style=${styleMap({ left: `${x}px`, top: `${y}px`, '--room': `${room}px` })}>
    <button type="button" class="star ${scene.ending ? 'ending' : ''}" data-node=${id} data-locked=${isLocked}
      ?data-home=${isHome} ?data-hinted=${isHinted} aria-current=${isHere ? 'location' : nothing}
      aria-describedby=${isLocked ? nothing : `ways-${id}`}
      @focus=${take} @pointermove=${hover} @pointerleave=${hover} @click=${open}>
      ${tag ? html`<span class="star-tag" aria-hidden="true" data-text=${tag}></span>` : nothing}
      <span class=${isLocked && !scene.ending ? 'unseen' : 'star-name'}><span>${starName(ui, scene)}</span></span>
    </button>
    ${isLocked ? nothing : html`<span hidden id="ways-${id}">${[...about, waysText(ui, scene)].filter(Boolean).join(' ')}</span>`}
  </li>`;
}

/** Every book's stars are in the page, and only the shown one's are placed. */
export function bookView(ui: Needs, chart: Chart, book: Book): TemplateResult {
  const { story, unlocks, t } = ui;
  const plan = book.id === chart.book.value ? chart.plan.value : undefined;
  const bandView = (band: Band, index: number): TemplateResult => {
    const { x = 0, y = 0, width = 0, height = 0 } = plan?.bands[index] ?? {};
    const scenes = scenesIn([band]);
    const seen = scenes.find((id) => unlocks.value.scenes.includes(id));
    return html`<div class="band" style="left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px">
        <h3 class=${seen ? nothing : 'unreached'}><span>${seen ? sceneOf(story, seen).chapter : t('flowchart.unreached')}</span></h3>
      </div>
      <ul>${scenes.map((id) => starView(ui, chart, id, plan))}</ul>`;
  };
  return html`<section class=${plan?.isSideBySide ? 'abreast' : 'stacked'} aria-label=${book.title} ?hidden=${!plan}>
    <h2 class="unseen">${book.title}</h2>
    ${bandsOf(book.id).map(bandView)}
  </section>`;
}
