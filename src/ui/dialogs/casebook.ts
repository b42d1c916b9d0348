import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { chronicleOf } from '../../engine/chronicle.ts';
import { textsFor } from '../../engine/conditions.ts';
import { bookOf, lookUp } from '../../engine/story.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { buttonView } from '../parts/buttons.ts';
import { medalView } from '../parts/icon.ts';
import { portraitView } from '../parts/pictures.ts';
import { changeText, proseView } from '../parts/text.ts';
import type { CasebookPage, Uses } from '../ui.ts';
import { entryView, listView, type Sheet } from './sheet.ts';

function keepsakes({ story }: Uses<'story'>, { state }: Place, kind: 'evidence' | 'items'): unknown[] {
  return state[kind]
    .flatMap((id) => lookUp(story[kind], id) ?? [])
    .map(({ icon, name, note }) => entryView(medalView(icon), name, proseView(note, state.variables)))
    .reverse();
}

function relationships({ story, t }: Uses<'story' | 't'>, { run }: Place): unknown[] {
  const { counters } = bookOf(story, run.book);
  const rows = chronicleOf(story, run).flatMap(({ scene, answer, changes }) =>
    changes.flatMap(([name, change]) => {
      const counter = lookUp(counters, name);
      if (!counter) return [];
      const amount = `${counter.label} ${changeText(t, change)}`;
      return entryView(
        medalView(change > 0 ? 'plus' : 'minus'),
        html`${counter.with}${counter.hidden ? nothing : html` <small class="eyebrow">${amount}</small>`}`,
        html`${change > 0 ? counter.up : counter.down} <small class="aside">${scene.title}${answer ? html`: <bdi>${answer}</bdi>` : nothing}</small>`,
      );
    }),
  );
  return rows.reverse();
}

function people(ui: Uses<'story' | 'thumbnails'>, { state }: Place): unknown[] {
  return Object.entries(ui.story.characters).flatMap(([id, { name, about, color }]) => {
    if (!about || !state.known.includes(id)) return [];
    const face = html`<span style="--voice: ${color}">${portraitView(ui, id, 'neutral')}</span>`;
    return entryView(face, name, proseView(textsFor(about, state)[0] ?? '', state.variables));
  });
}

const PAGES: Record<
  Exclude<CasebookPage, 'case'>,
  (ui: Uses<'story' | 't' | 'thumbnails'>, place: Place) => unknown[]
> = {
  evidence: (ui, place) => keepsakes(ui, place, 'evidence'),
  items: (ui, place) => keepsakes(ui, place, 'items'),
  relationships,
  people,
};

export function casebookSheet(ui: Uses<'story' | 't' | 'reader' | 'thumbnails' | 'casebookPage'>): Sheet {
  const { casebookPage: open, reader, t } = ui;
  const place = reader.place.value;
  const page = open.value === 'case' ? 'evidence' : open.value;
  return {
    title: t('casebook.title'),
    size: 'tall',
    tools: (Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) =>
      buttonView(
        t(`casebook.${name}`),
        () => {
          open.value = name;
        },
        {
          look: 'button tab',
          pressed: name === page,
          home: name === page,
        },
      ),
    ),
    body: place && keyed(page, listView(PAGES[page](ui, place), t(`casebook.${page}Empty`))),
  };
}
