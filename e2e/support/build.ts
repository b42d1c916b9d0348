import { resolve } from 'node:path';

/** The production build under test, and its port: not that of `npm start`, which may be running. */
export const DIST = resolve(process.env.E2E_DIST ?? 'dist');
export const PORT = Number(process.env.E2E_PORT ?? 4317);
