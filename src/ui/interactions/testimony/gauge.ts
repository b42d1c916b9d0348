/** The witness's patience, in the room: a candle burning down, a clock running on, or a face that sours. */
import { html, svg, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { lookUp } from '../../../engine/story.ts';
import type { Emotion } from '../../../engine/vocabulary.ts';
import { portraitView } from '../../parts/pictures.ts';
import type { Uses } from '../../ui.ts';
import type { Examination } from './examination.ts';
import './gauge.css';

/** From no patience to all of it. */
const MOODS: Emotion[] = ['angry', 'angry', 'wary', 'weary', 'neutral'];

function candleView(): TemplateResult {
  return html`<svg class="candle" viewBox="0 0 60 110">
    <rect class="wax" x="20" y="32" width="20" height="64" />
    <g class="top">
      <circle class="glow" cx="30" cy="18" r="17" />
      <path class="wax" d="M19 33q11-6 22 0v7q-2 4-4 0-2-3-4 2-3 5-5-1-2-3-4-1-3 5-5 0z" />
      <path class="wick" d="M30 31v-7" />
      <path class="flame" d="M30 4c3 7 7 11 7 16a7 7 0 0 1-14 0c0-5 5-8 7-16z" />
    </g>
    <path class="metal" d="M16 92h28l-3 7h15q-3 8-13 8H17Q7 107 4 99h15z" />
  </svg>`;
}

function clockView(): TemplateResult {
  const hours = Array.from(
    { length: 12 },
    (_, hour) => svg`<path class="wick" d="M30 22v3" transform="rotate(${hour * 30} 30 44)" />`,
  );
  return html`<svg class="clock" viewBox="0 0 60 74">
    <path class="metal" d="M26 10h8v8h-8zM30 0a7 7 0 1 0 .01 0zm0 3a4 4 0 1 1-.01 0z" />
    <circle class="metal" cx="30" cy="44" r="28" /><circle class="wax" cx="30" cy="44" r="24" />
    <circle class="spent" cx="30" cy="44" r="11" pathLength="1" transform="rotate(-90 30 44)" />
    ${hours}<path class="wick hand" d="M30 47V25" /><circle class="metal" cx="30" cy="44" r="2.5" />
  </svg>`;
}

export function gaugeView(
  ui: Uses<'story' | 't' | 'thumbnails'>,
  { testimony, witness, patienceLeft }: Examination,
): TemplateResult {
  const { gauge, patience } = testimony;
  const share = patienceLeft / patience;
  const faceView = (): unknown => portraitView(ui, witness, MOODS[Math.round(share * (MOODS.length - 1))] ?? 'neutral');
  const drawing = { candle: candleView, clock: clockView, face: faceView }[gauge];
  const pips = Array.from(
    { length: patience },
    (_, index) => html`<i class="pip ${index < patienceLeft ? 'filled' : ''}"></i>`,
  );
  return html`<div class="gauge" data-keep-clear data-patience=${patienceLeft} role="img"
    aria-label=${ui.t('testimony.patienceLeft', { left: patienceLeft, of: patience })}
    style="--share: ${share}; --voice: ${lookUp(ui.story.characters, witness)?.color}">
    ${drawing()}${keyed(patienceLeft, html`<span class="pips">${pips}</span>`)}<small>${ui.t('testimony.patience')}</small>
  </div>`;
}
