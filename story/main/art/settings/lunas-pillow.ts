import { stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { crease } from '../../../art/things/parts/papers.ts';
import { CHINA, piece } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#48407c', (ctx, { writing }) => {
  piece(ctx, 'M-150 40Q0 20 150 40V170H-150z', '#8c4898', 6, () => stroke(ctx, 'M-150 56Q0 36 150 56', CHINA, 16));
  piece(ctx, 'M-104-66Q0-84 104-66Q90-10 106 46Q0 66-106 46Q-90-10-104-66z', CHINA, 12, () => {
    crease(ctx, 'M-104-66l24 16M104-66l-24 16M106 46l-24-12M-106 46l24-12');
    write(ctx, writing.quoted, HANDS.daubed, { x: -74, y: -50, width: 148, height: 82 }, { angle: -0.08 });
  });
});
