export { smallPrints as default } from '../props/case-clues.ts';
