import { html, type TemplateResult } from 'lit-html';
import type { Sheet } from './sheet.ts';

const CREDITS: [heading: string, lines: string[]][] = [
  [
    'Starwood Academy',
    ['Story, pictures, music and code made by AI models. Every picture is drawn by code.', 'MIT licence.'],
  ],
  [
    'Libraries',
    [
      'Phaser, Howler, Zod, Workbox, EventEmitter3, lie and immediate: MIT licence.',
      'localForage: Apache License 2.0.',
      'lit-html: BSD 3-Clause licence.',
      'The flowchart was laid out with dagre.',
    ],
  ],
  ['Fonts', ['Gelasio, by Eben Sorkin, and OpenDyslexic, by Abbie Gonzalez: SIL Open Font License 1.1.']],
  [
    'Instrument samples',
    [
      'MuseScore General soundfont, © 2018–2021 S. Christian Collins, adapted from FluidR3Mono © 2014–2017 Michael Cowgill and FluidR3 © 2000–2002, 2008 Frank Wen.',
      'Temple Blocks © 2002 Ethan Winer. Drumline Cymbals © 2016 Michael Schorsch.',
      'MIT licence; parts public domain or CC0.',
    ],
  ],
  ['And you', ['Thank you for playing.']],
];

export function creditsListView(): TemplateResult {
  return html`<div class="credits">
    ${CREDITS.map(([heading, lines]) => html`<h3 class="eyebrow">${heading}</h3>${lines.map((line) => html`<p>${line}</p>`)}`)}
  </div>`;
}

export function creditsSheet(): Sheet {
  return { title: 'Credits', note: 'The full licences come with the game, in licences.txt.', body: creditsListView() };
}
