/** The gallery and the flowchart: one download, which most first visits never need. Import it only as a type. */
import './book-tabs.css';

export { Chart } from './flowchart/chart.ts';
export { flowchartView } from './flowchart/flowchart.ts';
export { starDialog } from './flowchart/star.ts';
export { steerChart } from './flowchart/steering.ts';
export { galleryView } from './gallery/gallery.ts';
export { frameDialog, turnFrame } from './gallery/viewer.ts';
