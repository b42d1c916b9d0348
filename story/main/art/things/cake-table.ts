export { cakeTable as default } from '../props/case-clues.ts';
