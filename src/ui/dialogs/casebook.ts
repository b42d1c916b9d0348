import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { textsFor } from '../../engine/conditions.ts';
import { logOf } from '../../engine/log.ts';
import { bookOf, lookUp } from '../../engine/story.ts';
import { openCases } from '../../systems/reading/cases.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { buttonView } from '../parts/buttons.ts';
import { medalView } from '../parts/icon.ts';
import { portraitView } from '../parts/pictures.ts';
import { changeText, proseView } from '../parts/text.ts';
import type { CasebookPage, Uses } from '../ui.ts';
import { casePageView, keepsakeRows } from './case-page.ts';
import { type DialogContent, entryView, listView } from './content.ts';
import './casebook.css';

type Needs = Uses<'story' | 't' | 'thumbnails'>;

/** The open case's come last, and so are listed first. */
function evidence(ui: Needs, place: Place): unknown[] {
  const open = openCases(ui.story, place);
  const rank = (id: string): number => Number(open.includes(lookUp(ui.story.evidence, id)?.case ?? ''));
  return keepsakeRows(
    ui,
    place,
    'evidence',
    [...place.state.evidence].sort((a, b) => rank(a) - rank(b)),
  );
}

function relationships({ story, t }: Uses<'story' | 't'>, { run }: Place): unknown[] {
  const { counters } = bookOf(story, run.book);
  const decisions = logOf(story, run).flatMap((episode) =>
    [...episode.turns, episode].map((told) => ({ ...told, scene: episode.scene })),
  );
  const rows = decisions.flatMap(({ scene, answer, changes }) =>
    changes.flatMap(([name, change]) => {
      const counter = lookUp(counters, name);
      if (!counter) return [];
      const amount = `${counter.label} ${changeText(t, change)}`;
      return entryView(
        medalView(change > 0 ? 'plus' : 'minus'),
        html`${counter.with}${counter.hidden ? nothing : html` <small class="eyebrow">${amount}</small>`}`,
        html`${change > 0 ? counter.up : counter.down} <small class="note">${scene.title}${answer ? html`: <bdi>${answer}</bdi>` : nothing}</small>`,
      );
    }),
  );
  return rows.reverse();
}

function people(ui: Uses<'story' | 'thumbnails'>, { state }: Place): unknown[] {
  return Object.entries(ui.story.characters).flatMap(([id, { name, about, color }]) => {
    if (!about || !state.known.includes(id)) return [];
    const face = html`<span style="--voice: ${color}">${portraitView(ui, id, 'neutral')}</span>`;
    return entryView(face, name, proseView(textsFor(about, state)[0] ?? '', state));
  });
}

const LISTS: Record<Exclude<CasebookPage, 'case'>, (ui: Needs, place: Place) => unknown[]> = {
  evidence,
  items: (ui, place) => keepsakeRows(ui, place, 'items', place.state.items),
  relationships,
  people,
};

export function openCasebook({ casebookPage, dialogs }: Uses<'casebookPage' | 'dialogs'>, page: CasebookPage): void {
  casebookPage.value = page;
  dialogs.open('casebook');
}

export function casebookDialog(ui: Needs & Uses<'reader' | 'casebookPage'>): DialogContent {
  const { casebookPage: open, reader, t } = ui;
  const place = reader.place.value;
  const hasOpenCase = place && openCases(ui.story, place).length > 0;
  const hasCase = hasOpenCase || (place && place.state.words.length > 0);
  const pages = [...(hasCase ? ['case'] : []), ...Object.keys(LISTS)] as CasebookPage[];
  const wanted = open.value ?? (hasOpenCase ? 'case' : 'evidence');
  const page = pages.includes(wanted) ? wanted : 'evidence';
  const turnTo = (name: CasebookPage) => (): void => {
    open.value = name;
  };
  const bodyOf = (at: Place): unknown =>
    page === 'case' ? casePageView(ui, at) : listView(LISTS[page](ui, at), t(`casebook.${page}Empty`));
  return {
    title: t('casebook.title'),
    size: 'tall',
    tools: pages.map((name) =>
      buttonView(t(`casebook.${name}`), turnTo(name), {
        look: 'button tab',
        pressed: name === page,
        home: name === page,
      }),
    ),
    body: place && keyed(page, bodyOf(place)),
  };
}
