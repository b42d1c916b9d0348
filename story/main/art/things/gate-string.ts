export { gateString as default } from '../props/case-clues.ts';
