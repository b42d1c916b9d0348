import { expect, test } from 'vitest';
import { linkProblems } from './page-links.ts';

const PATHS = ['index.html', 'assets/game.js', 'old map.png'];

test.each([
  '<script type="module" crossorigin src="./assets/game.js"></script>',
  '<link rel=modulepreload href=assets/game.js?v=1#top>',
  '<img src="old%20map.png" data-src="/later.png">',
  '<link rel="icon" href="data:image/png;base64,AAAA">',
  '<a href="https://example.com/">Credits</a>',
  '<svg><use href="#star"/><path fill="url(#glow)"/></svg>',
  '<!-- <script src="/old.js"></script> -->',
  '<script>new URL(location.href); const tag = "<img src=/x.png>";</script>',
])('accepts %s', (html) => {
  expect(linkProblems(html, PATHS)).toEqual([]);
});

test.each([
  ['<script src="/assets/game.js"></script>', '/assets/game.js'],
  ["<link rel='stylesheet'\n HREF='//example.com/a.css'>", '//example.com/a.css'],
  ['<audio src=https://example.com/a.ogg>', 'https://example.com/a.ogg'],
  ['<style>@font-face { src: url("/a.woff2") }</style>', '/a.woff2'],
])('refuses the absolute URL in %s', (html, url) => {
  expect(linkProblems(html, PATHS)).toEqual([expect.stringContaining(`the absolute URL ${url}.`)]);
});

test.each(['assets/Game.js', '../assets/game.js', 'sw.js'])('refuses %s, which is not in the zip', (url) => {
  expect(linkProblems(`<script src="${url}"></script>`, PATHS)).toEqual([
    `index.html loads ${url}, which is not in the zip. Names are case-sensitive.`,
  ]);
});
