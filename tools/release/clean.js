import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const OUTPUTS = ['dist', 'release', 'sheets', 'test-results', 'playwright-report', 'desktop/out'];

const tarballs = readdirSync(ROOT).filter((name) => name.endsWith('.tgz'));
for (const path of [...OUTPUTS, ...tarballs]) rmSync(join(ROOT, path), { recursive: true, force: true });
