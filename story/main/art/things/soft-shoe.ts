export { softShoe as default } from '../props/gate-clues.ts';
