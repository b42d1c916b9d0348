/**
 * A page translator takes text nodes out and puts its own elements in their place, while lit goes on writing to those
 * nodes, and finds its way by them. So each is put back, emptied, before its translation, which stays until lit has
 * something new to say there.
 */

interface Swap {
  original: Text;
  text: string;
  standIns: ChildNode[];
}

/** Returns the function that every drawing must go through: whatever else takes text out of `root` is a translator. */
export function shareWithTranslators(root: Element): (draw: () => void) => void {
  /** By the original, and by each of its stand-ins. */
  const swaps = new WeakMap<Node, Swap>();

  const adopt = (swap: Swap, nodes: ChildNode[]): void => {
    swap.standIns = nodes;
    for (const node of [swap.original, ...nodes]) swaps.set(node, swap);
  };

  const end = ({ original, standIns }: Swap): void => {
    for (const node of standIns) node.remove();
    swaps.delete(original);
  };

  const putBack = (original: Text, record: MutationRecord, added: ChildNode[]): void => {
    const { target, previousSibling, nextSibling } = record;
    const neighbor = [previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT' && !swaps.has(node));
    const candidates = added.length > 0 ? added : neighbor ? [neighbor as ChildNode] : [];
    const standIns = candidates.filter((node) => node.parentNode === target);
    const swap = swaps.get(original) ?? { original, text: original.data, standIns };
    // It may have been wrapped rather than replaced.
    if (original.parentNode) original.replaceWith(original.data);
    original.data = '';
    const place = previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild;
    target.insertBefore(original, standIns[0] ?? place);
    adopt(swap, standIns);
  };

  /** The translation has been taken out: for another, or to show the original again. */
  const replaceStandIn = (swap: Swap, gone: Node, added: ChildNode[]): void => {
    adopt(swap, [...swap.standIns.filter((node) => node !== gone), ...added.filter((node) => node !== swap.original)]);
    if (swap.standIns.length > 0) return;
    swap.original.data = swap.text;
    end(swap);
  };

  const mend = (records: MutationRecord[]): void => {
    for (const record of records) {
      const { target, removedNodes, addedNodes } = record;
      if (!(target instanceof Element) || !target.isConnected || target.closest('font')) continue;
      for (const node of removedNodes) {
        if (node.parentNode === target) continue;
        const added = ([...addedNodes] as ChildNode[]).filter((it) => it === swaps.get(it)?.original || !swaps.has(it));
        const swap = swaps.get(node);
        if (swap?.standIns.includes(node as ChildNode)) replaceStandIn(swap, node, added);
        else if (node instanceof Text) putBack(node, record, added);
      }
    }
    observer.takeRecords();
  };

  const observer = new MutationObserver(mend);
  return (draw) => {
    mend(observer.takeRecords());
    observer.observe(root, { subtree: true, childList: true, characterData: true });
    try {
      draw();
    } finally {
      for (const { type, target } of observer.takeRecords()) {
        const swap = type === 'characterData' && swaps.get(target);
        if (swap) end(swap);
      }
      observer.takeRecords();
    }
  };
}
