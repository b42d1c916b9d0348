export { wheelbarrow as default } from '../props/gate-clues.ts';
