declare module 'virtual:editions' {
  const editions: import('./systems/editions.ts').EditionLoaders;
  export default editions;
}

/** The interface in the source language. */
declare module 'virtual:editions/messages' {
  const catalogue: import('./systems/language.ts').MessageCatalogue;
  export default catalogue;
}

declare module 'virtual:chart' {
  const layout: import('./systems/chart.ts').ChartLayout;
  export default layout;
}
