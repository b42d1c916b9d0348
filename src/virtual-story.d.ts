declare module 'virtual:story' {
  const manifest: import('./systems/library.ts').Manifest;
  export default manifest;
}

declare module 'virtual:chart' {
  const layout: import('./systems/chart.ts').ChartLayout;
  export default layout;
}
