import { FIRST_CAPACITY, grown } from "./grow.ts";

/**
 * The layouts of the frontier as paths. Each part is a run of layers, one a box, from a single first node to
 * a single last one. An edge puts some mines into its layer's box. Parts are stacked, so the latest can be
 * dropped by restoring the three counts.
 */
export class Graph {
  nodeCount = 0;
  /** The state of a node: what each half-met number still needs, packed into two words. */
  lowKey = new Int32Array(FIRST_CAPACITY);
  highKey = new Int32Array(FIRST_CAPACITY);
  /** The range of mines on the paths that reach a node. */
  least = new Int32Array(FIRST_CAPACITY);
  most = new Int32Array(FIRST_CAPACITY);
  /** Whether a path leads on from a node to the end of its part. */
  live = new Uint8Array(FIRST_CAPACITY);

  edgeCount = 0;
  from = new Int32Array(FIRST_CAPACITY);
  to = new Int32Array(FIRST_CAPACITY);
  mines = new Uint8Array(FIRST_CAPACITY);

  layerCount = 0;
  /** A layer's edges end where the next one's begin. */
  readonly firstEdge: number[] = [0];
  readonly boxSize: number[] = [];

  /** Makes room for this many more edges, and as many nodes. */
  reserve(extra: number): void {
    const length = Math.max(this.edgeCount, this.nodeCount) + extra;
    if (length <= this.from.length) return;
    this.lowKey = grown(this.lowKey, length);
    this.highKey = grown(this.highKey, length);
    this.least = grown(this.least, length);
    this.most = grown(this.most, length);
    this.live = grown(this.live, length);
    this.from = grown(this.from, length);
    this.to = grown(this.to, length);
    this.mines = grown(this.mines, length);
  }

  addNode(lowKey: number, highKey: number, least: number, most: number): number {
    const node = this.nodeCount++;
    this.lowKey[node] = lowKey;
    this.highKey[node] = highKey;
    this.least[node] = least;
    this.most[node] = most;
    this.live[node] = 0;
    return node;
  }

  endLayer(boxSize: number): void {
    this.boxSize[this.layerCount++] = boxSize;
    this.firstEdge[this.layerCount] = this.edgeCount;
  }

  /** Drops the edges from `firstLayer` on that lead to a dead end. The latest node is the part's last. */
  prune(firstLayer: number): void {
    const { live, from, to, mines, firstEdge } = this;
    let kept = firstEdge[firstLayer];
    live[this.nodeCount - 1] = 1;
    for (let edge = this.edgeCount - 1; edge >= kept; edge--) live[from[edge]] |= live[to[edge]];
    for (let layer = firstLayer, edge = kept; layer < this.layerCount; layer++) {
      for (const end = firstEdge[layer + 1]; edge < end; edge++) {
        from[kept] = from[edge];
        mines[kept] = mines[edge];
        to[kept] = to[edge];
        kept += live[to[edge]];
      }
      firstEdge[layer + 1] = kept;
    }
    this.edgeCount = kept;
  }

  /** Whether every edge of a layer puts exactly this many mines into its box. */
  always(layer: number, mines: number): boolean {
    for (let edge = this.firstEdge[layer]; edge < this.firstEdge[layer + 1]; edge++) {
      if (this.mines[edge] !== mines) return false;
    }
    return true;
  }

  /** Keeps only this many layers and nodes. */
  truncate(layerCount: number, nodeCount: number): void {
    this.layerCount = layerCount;
    this.nodeCount = nodeCount;
    this.edgeCount = this.firstEdge[layerCount];
  }
}
