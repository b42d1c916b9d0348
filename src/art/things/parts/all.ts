import type { Thing } from './thing.ts';

export const THINGS = import.meta.glob<Thing>(['../*.ts', '!../load.ts', '!../*.test.ts'], {
  eager: true,
  import: 'default',
});
