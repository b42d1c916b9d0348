/** Writes the catalogue's words into index.html and the web manifests. */
import type { ManifestOptions } from 'vite-plugin-pwa';
import type { KnownLanguage } from '../../src/systems/editions.ts';

type Words = Record<string, string>;

const NIGHT = '#090516';

function escaped(text = ''): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The source language is in the markup, for when no script runs. The others wait beside it, and cost no request. */
export function pageWithText(html: string, storage: string, words: Words, known: KnownLanguage[]): string {
  return html
    .replace('%STORAGE%', storage)
    .replace(/(?<=data-say="(\w+)"[^>]*>)…/g, (_, name: string) => escaped(words[name]))
    .replace(/(?<=name="description" content=")/, () => escaped(words.description))
    .replace(/(?<=id="languages">)\[\]/, () => JSON.stringify(known).replaceAll('<', '\\u003c'));
}

export function webManifest(lang: string, dir: KnownLanguage['dir'], words: Words): Partial<ManifestOptions> {
  return {
    name: words.title,
    short_name: words.shortName || words.name,
    description: words.description,
    lang,
    dir,
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [
      { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
