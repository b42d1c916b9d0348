declare module 'virtual:messages/*' {
  const catalogue: import('./systems/language.ts').Catalogue;
  export default catalogue;
}
