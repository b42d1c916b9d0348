/** The gallery and the flowchart: one download, which most first visits never need. Import it only as a type. */
export { zoomChart } from './flowchart/camera.ts';
export { feedChart } from './flowchart/chart-feed.ts';
export { flowchartView } from './flowchart/flowchart.ts';
export { starSheet } from './flowchart/star.ts';
export { galleryView } from './gallery/gallery.ts';
export { frameSheet, turnFrame } from './gallery/viewer.ts';
