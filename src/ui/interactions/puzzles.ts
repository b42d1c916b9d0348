/** The notebook, the search and testimony: one download, which the first scene does without. Import it only as a type. */
export { SEARCH as search } from './search/search.ts';
export { SENTENCE as sentence } from './sentence/sentence.ts';
export { TESTIMONY as testimony } from './testimony/testimony.ts';
