import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { chronicleOf } from '../../engine/chronicle.ts';
import { bookOf, lookUp } from '../../engine/story.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { buttonView } from '../parts/buttons.ts';
import { medalView } from '../parts/icon.ts';
import { portraitView } from '../parts/pictures.ts';
import { changeText, proseView } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import { entryView, listView, type Sheet } from './sheet.ts';

function keepsakes({ story }: Ui, { state }: Place, kind: 'evidence' | 'items'): unknown[] {
  return state[kind]
    .flatMap((id) => lookUp(story[kind], id) ?? [])
    .map(({ icon, name, note }) => entryView(medalView(icon), name, proseView(note, state.variables)))
    .reverse();
}

function relationships({ story }: Ui, { run }: Place): unknown[] {
  const { counters } = bookOf(story, run.book);
  const rows = chronicleOf(story, run).flatMap(({ scene, answer, changes }) =>
    changes.flatMap(([name, change]) => {
      const counter = lookUp(counters, name);
      if (!counter) return [];
      const amount = `${counter.label} ${changeText(change)}`;
      return entryView(
        medalView(change > 0 ? 'plus' : 'minus'),
        html`${counter.with}${counter.hidden ? nothing : html` <small class="eyebrow">${amount}</small>`}`,
        html`${change > 0 ? counter.up : counter.down} <small class="aside">${scene.title}${answer ? html`: <bdi>${answer}</bdi>` : nothing}</small>`,
      );
    }),
  );
  return rows.reverse();
}

function people(ui: Ui, { state }: Place): unknown[] {
  return Object.entries(ui.story.characters).flatMap(([id, { name, about, color }]) => {
    if (!about || !state.known.includes(id)) return [];
    const face = html`<span style="--voice: ${color}">${portraitView(ui, id, 'neutral')}</span>`;
    return entryView(face, name, proseView(about, state.variables));
  });
}

const PAGES: Record<string, { rows: (ui: Ui, place: Place) => unknown[]; whenEmpty: string }> = {
  Evidence: {
    rows: (ui, place) => keepsakes(ui, place, 'evidence'),
    whenEmpty: 'Nothing yet. What you notice will be noted here.',
  },
  Items: { rows: (ui, place) => keepsakes(ui, place, 'items'), whenEmpty: 'Your pockets are empty.' },
  Relationships: { rows: relationships, whenEmpty: 'No choice has changed how anyone feels. Yet.' },
  People: { rows: people, whenEmpty: 'You have met nobody yet.' },
};

export function casebookSheet(ui: Ui): Sheet {
  const { casebookPage: open, reader } = ui;
  const place = reader.place.value;
  const page = PAGES[open.value];
  return {
    title: 'Casebook',
    size: 'tall',
    tools: Object.keys(PAGES).map((name) =>
      buttonView(
        name,
        () => {
          open.value = name;
        },
        {
          look: 'button tab',
          pressed: name === open.value,
          home: name === open.value,
        },
      ),
    ),
    body: place && page && keyed(page, listView(page.rows(ui, place), page.whenEmpty)),
  };
}
