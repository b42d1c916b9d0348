/** The notebook, the search and testimony: one download, which the first scene does without. Import it only as a type. */
export { SEARCH } from './search/search.ts';
export { SENTENCE } from './sentence/sentence.ts';
export { TESTIMONY } from './testimony/testimony.ts';
