export { bluePuddle as default } from '../props/case-clues.ts';
