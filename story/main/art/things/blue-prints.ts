export { bluePrints as default } from '../props/case-clues.ts';
