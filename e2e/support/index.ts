export * from './play.ts';
export * from './progress.ts';
export * from './records.ts';
export * from './test.ts';
