import { execSync } from 'node:child_process';
import { story } from '../../e2e/support/progress.ts';
import { timeCheck, timeCheckOf } from '../../src/compiler/testing/generate.ts';
import { generateRecalling } from '../../src/compiler/testing/generate-recalling.ts';
import type { Figure } from './figure.ts';

export function measureProof(): Figure[] {
  const start = performance.now();
  execSync('npm run story:check');
  const seconds = (performance.now() - start) / 1000;
  const recalling = timeCheckOf(generateRecalling()).milliseconds / 1000;
  const { small, large, ratio } = timeCheck(Object.keys(story.scenes).length);
  const detail = `${large.scenes} scenes to ${small.scenes}`;
  return [
    { name: '`npm run story:check`', value: seconds, unit: 's', target: { atMost: 15 } },
    { name: 'The check of a book with 60 recalled decisions', value: recalling, unit: 's', target: { atMost: 10 } },
    { name: 'The check of a story ten times the size', value: ratio, unit: '×', target: { atMost: 15 }, detail },
  ];
}
