import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { bookOf, type Scene } from '../../engine/story.ts';
import type { Uses } from '../ui.ts';
import './chapter.css';

/** Prologues count, so "Chapter One" may be the third: the count is of parts. */
export function partView({ story, t }: Uses<'story' | 't'>, scene: Scene): TemplateResult {
  const count = bookOf(story, scene.book).chapterCount;
  return html`<span class="part">${t('layout.part', { number: scene.chapterNumber, count })}</span>`;
}

/** It repeats the panel's heading, so its words are decoration. A chapter with no name stands under its book's. */
export function chapterCardView({ story, chapterCard }: Uses<'story' | 'chapterCard'>): unknown {
  const scene = chapterCard.value;
  if (!scene) return nothing;
  const book = bookOf(story, scene.book);
  const [over, name] = [book.title, ...scene.chapter.split(' · ')].slice(-2);
  const stars = Array.from(
    { length: book.chapterCount },
    (_, index) => html`<i class=${index < scene.chapterNumber ? 'reached' : ''}></i>`,
  );
  return keyed(
    scene,
    html`<div class="chapter-card" aria-hidden="true">
      <div><span class="eyebrow" data-text=${over}></span><b data-text=${name}></b><p>${stars}</p></div>
    </div>`,
  );
}
