export { rollingPin as default } from '../props/case-clues.ts';
