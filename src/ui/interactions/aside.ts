/** The labels on the picture: things to look at, and questions to ask. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Aside } from '../../engine/interactions/aside.ts';
import { lookUp } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import { answer } from '../../systems/commands.ts';
import { stagingOn } from '../../systems/pictures.ts';
import { asidesSeen } from '../../systems/reading/news.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { focusOn } from '../input/focus.ts';
import { iconView } from '../parts/icon.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { arranged } from './arrange.ts';
import { thingView } from './thing.ts';
import './aside.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'stage'
  | 'settings'
  | 'reader'
  | 'interfaceSounds'
  | 'clicks'
  | 'thumbnails'
  | 'news'
  | 'teachesAsides'
>;

/** What someone who cannot see the picture is told of the thing that a label is on. */
function describe({ story }: Needs, place: Place, { spot = '', person = '' }: Aside): string {
  const spots = lookUp(story.backgrounds, stagingOn(story, place).bg)?.spots ?? {};
  const description = lookUp(spots, spot)?.replace(/^Place: /, '') ?? lookUp(story.characters, person)?.name;
  return fillText(description ?? '', place.state);
}

/** Where whole scenes are shown, the label stays: it must give up the focus, or Space would open it again. */
function open(ui: Needs, aside: string): void {
  focusOn(document.querySelector<HTMLElement>('[data-main=story] [data-home]'));
  answer(ui, { type: 'look', aside });
}

function labelView(ui: Needs, place: Place, it: Aside, isSeen: boolean): TemplateResult {
  const { aside, label, spot, person, shows } = it;
  const description = [isSeen ? ui.t('asides.seen') : '', describe(ui, place, it)].join(' ').trim();
  return html`<button type="button" class="look" data-aside=${aside} data-seen=${isSeen} data-spot=${spot ?? nothing}
    data-person=${person ?? nothing} aria-description=${description || nothing}
    @click=${ui.clicks.deciding(() => open(ui, aside))}>
    <i class="thread"></i>
    <span class="tag">${shows ? thingView(ui, place, shows, 'small') : nothing}${shows && !isSeen ? nothing : iconView(isSeen ? 'check' : spot ? 'eye' : 'speech')}<span>${proseView(label, place.state)}</span></span>
  </button>`;
}

function lessonView({ t, settings, stage }: Needs): TemplateResult {
  const withKeys = settings.value.singleKeys ? t('asides.lessonKeys', { key: 'E' }) : t('asides.lesson');
  return html`<p class="lesson" style="--covered: ${stage.covered.value}" data-keep-clear><span class="by-touch">${t('asides.lesson')}</span><span class="by-keys">${withKeys}</span></p>`;
}

export function asidesView(ui: Needs, place: Place): unknown {
  // A line's own picture covers what the labels point at. At a scene's end they stay, or they could not be reached.
  if (place.asides.length === 0 || (place.beats.at(-1)?.line.picture && !place.atEnd)) return nothing;
  const { anchors, covered } = ui.stage;
  const teaches = ui.teachesAsides.value;
  return guard([place, anchors.value, covered.value, teaches, ui.news.value, ui.settings.value, ui.t.locale], () => {
    const seen = asidesSeen(ui.story, place);
    return html`<div class="looks" role="group" aria-label=${ui.t('asides.group')} ${arranged(anchors.value, covered.value)}>
      ${repeat(
        place.asides,
        ({ aside }) => `${place.scene.id}/${aside}`,
        (it) => labelView(ui, place, it, seen.has(it.aside)),
      )}
    </div>
    ${teaches ? lessonView(ui) : nothing}`;
  });
}

/** The same asides as plain buttons, for a view that covers the picture. */
export function asideButtonsView(ui: Needs, place: Place): unknown {
  const seen = asidesSeen(ui.story, place);
  return place.asides.map(({ aside, label, spot }) => {
    const isSeen = seen.has(aside);
    return html`<button type="button" class="button" data-aside=${aside} data-seen=${isSeen}
      aria-description=${isSeen ? ui.t('asides.seen') : nothing} @click=${ui.clicks.deciding(() => open(ui, aside))}
      >${iconView(isSeen ? 'check' : spot ? 'eye' : 'speech')}${proseView(label, place.state)}</button>`;
  });
}
