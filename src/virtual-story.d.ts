declare module 'virtual:story' {
  const story: import('./engine/story.ts').Story;
  export default story;
}

declare module 'virtual:chart' {
  const layout: import('./systems/chart.ts').ChartLayout;
  export default layout;
}
