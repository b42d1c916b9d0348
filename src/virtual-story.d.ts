declare module 'virtual:story' {
  const story: import('./engine/story.ts').Story;
  export default story;
}
