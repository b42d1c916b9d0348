export { fountainTop as default } from '../props/case-clues.ts';
