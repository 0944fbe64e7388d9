import type { Knowledge } from "../knowledge.ts";
import { DIRECTIONS, lowestBit, sizeOf } from "../masks.ts";
import { Boxes } from "./boxes.ts";
import { Graph } from "./graph.ts";
import { FIRST_CAPACITY } from "./grow.ts";
import { MAX_WIDTH, Order } from "./order.ts";

export type SweepResult = "swept" | "impossible" | "too-wide";

/** After `deduceAlone`, a number needs 1 to 7 mines, which fit three bits. */
const NEED_BITS = 3;
const NEED_MASK = (1 << NEED_BITS) - 1;
const SLOTS_PER_WORD = MAX_WIDTH / 2;
const ALL_SLOTS = (1 << MAX_WIDTH) - 1;
/** Edges for each box that cost no budget, so that ordinary frontiers of any length are counted. */
const FREE_EDGES_PER_BOX = 48;
/** Past this many further edges, looking for a better order is cheaper than going on. */
const QUICK_EDGES = 20_000;
/** Layers with no more edges than this find equal states faster by scanning than by hashing. */
const SCANNED_EDGES = 24;
const LOW_MIX = 0x9e3779b1 | 0;
const HIGH_MIX = 0x85ebca6b | 0;

/**
 * Turns a part into its graph, a box at a time. Partial layouts that leave the half-met numbers with the
 * same needs have the same futures, so they share a node. The cost follows the width of the frontier, and
 * only linearly its length.
 */
export class Sweep {
  readonly graph = new Graph();
  readonly boxes: Boxes;
  /** By leader: its layer in the graph. */
  readonly layerOf: Int32Array;
  /** The edges that wide parts may still use. */
  budget = 0;

  private readonly known: Knowledge;
  private readonly order: Order;
  /** By number: its place in a state, and how many of its cells are still to come. */
  private readonly slotOf: Uint8Array;
  private readonly room: Uint8Array;
  private freeSlots = 0;
  private table = new Int32Array(FIRST_CAPACITY);

  // The box in hand: the slot and later room of each of its numbers, what its new numbers add to a
  // state, and what one mine in it takes away.
  private readonly slots = new Int32Array(DIRECTIONS);
  private readonly rooms = new Int32Array(DIRECTIONS);
  private clueCount = 0;
  private lowAdded = 0;
  private highAdded = 0;
  private lowUnit = 0;
  private highUnit = 0;

  constructor(known: Knowledge) {
    const { length } = known.lattice;
    this.known = known;
    this.boxes = new Boxes(known);
    this.order = new Order(known, this.boxes);
    this.layerOf = new Int32Array(length);
    this.slotOf = new Uint8Array(length);
    this.room = new Uint8Array(length);
  }

  /** Gathers the part of a number and, unless that fails, adds it to the graph. Run `deduceAlone` first. */
  addPart(seed: number): SweepResult {
    this.boxes.gather(seed);
    const quick = this.order.arrangeQuickly() ? this.build(Math.min(QUICK_EDGES, this.budget)) : "too-wide";
    if (quick !== "too-wide" || this.budget < QUICK_EDGES) return quick;
    return this.order.arrangeCarefully() ? this.build(this.budget) : "too-wide";
  }

  private build(allowance: number): SweepResult {
    const { graph, boxes } = this;
    const { layerCount, nodeCount } = graph;
    const freeEnd = graph.edgeCount + FREE_EDGES_PER_BOX * boxes.boxCount;
    const result = this.addLayers(freeEnd + allowance);
    this.budget = Math.max(0, this.budget - Math.max(0, graph.edgeCount - freeEnd));
    if (result === "swept") graph.prune(layerCount);
    else graph.truncate(layerCount, nodeCount);
    return result;
  }

  private addLayers(edgeLimit: number): SweepResult {
    const { graph, boxes } = this;
    for (let i = 0; i < boxes.clueCount; i++) this.slotOf[boxes.clues[i]] = MAX_WIDTH;
    this.freeSlots = ALL_SLOTS;
    graph.reserve(1);
    let firstNode = graph.addNode(0, 0, 0, 0);
    for (let i = 0; i < boxes.boxCount; i++) {
      const leader = this.order.leaders[i];
      const endNode = graph.nodeCount;
      this.layerOf[leader] = graph.layerCount;
      this.takeBox(leader);
      this.addLayer(firstNode, endNode, boxes.boxSize[leader]);
      if (graph.nodeCount === endNode) return "impossible";
      if (graph.edgeCount > edgeLimit) return "too-wide";
      firstNode = endNode;
    }
    return "swept";
  }

  private takeBox(leader: number): void {
    const { known, slotOf, room } = this;
    const { steps } = known.lattice;
    let finished = 0;
    this.clueCount = this.lowAdded = this.highAdded = this.lowUnit = this.highUnit = 0;
    for (let mask = known.cluesAround[leader]; mask !== 0; mask &= mask - 1) {
      const clue = leader + steps[lowestBit(mask)];
      let added = 0;
      if (slotOf[clue] === MAX_WIDTH) {
        slotOf[clue] = lowestBit(this.freeSlots);
        this.freeSlots &= this.freeSlots - 1;
        room[clue] = sizeOf(known.unknownAround[clue]);
        added = known.need[clue];
      }
      const slot = slotOf[clue];
      if (slot < SLOTS_PER_WORD) {
        this.lowAdded |= added << (slot * NEED_BITS);
        this.lowUnit |= 1 << (slot * NEED_BITS);
      } else {
        this.highAdded |= added << ((slot - SLOTS_PER_WORD) * NEED_BITS);
        this.highUnit |= 1 << ((slot - SLOTS_PER_WORD) * NEED_BITS);
      }
      room[clue] -= this.boxes.boxSize[leader];
      if (room[clue] === 0) finished |= 1 << slot;
      this.slots[this.clueCount] = slot;
      this.rooms[this.clueCount++] = room[clue];
    }
    // A finished number needs nothing on any path, so its slot is clean for the next.
    this.freeSlots |= finished;
  }

  private addLayer(firstNode: number, endNode: number, size: number): void {
    const { graph, slots, rooms, clueCount, lowUnit, highUnit } = this;
    const mostEdges = (endNode - firstNode) * (size + 1);
    graph.reserve(mostEdges);
    const hashShift = mostEdges > SCANNED_EDGES ? this.clearTable(mostEdges) : 0;
    const { lowKey, highKey, least, most, from, to, mines } = graph;
    let edge = graph.edgeCount;
    for (let node = firstNode; node < endNode; node++) {
      const low = lowKey[node] | this.lowAdded;
      const high = highKey[node] | this.highAdded;
      let fewest = 0;
      let fullest = size;
      for (let i = 0; i < clueCount; i++) {
        const slot = slots[i];
        const word =
          slot < SLOTS_PER_WORD ? low >> (slot * NEED_BITS) : high >> ((slot - SLOTS_PER_WORD) * NEED_BITS);
        fullest = Math.min(fullest, word & NEED_MASK);
        fewest = Math.max(fewest, (word & NEED_MASK) - rooms[i]);
      }
      for (let count = fewest; count <= fullest; count++) {
        const nextLow = (low - Math.imul(count, lowUnit)) | 0;
        const nextHigh = (high - Math.imul(count, highUnit)) | 0;
        let next = endNode;
        if (hashShift !== 0) next = this.lookUp(nextLow, nextHigh, hashShift);
        else
          while (next < graph.nodeCount && (lowKey[next] !== nextLow || highKey[next] !== nextHigh)) next++;
        if (next === graph.nodeCount) {
          graph.addNode(nextLow, nextHigh, least[node] + count, most[node] + count);
        } else {
          least[next] = Math.min(least[next], least[node] + count);
          most[next] = Math.max(most[next], most[node] + count);
        }
        from[edge] = node;
        to[edge] = next;
        mines[edge++] = count;
      }
    }
    graph.edgeCount = edge;
    graph.endLayer(size);
  }

  /** Empties a table that `entries` cannot fill, and returns the shift from a hash to a place in it. */
  private clearTable(entries: number): number {
    const hashShift = Math.clz32(entries);
    const length = (-1 >>> hashShift) + 1;
    if (length > this.table.length) this.table = new Int32Array(length);
    else this.table.fill(0, 0, length);
    return hashShift;
  }

  /** The new layer's node with this state; or else the next free node, now entered in the table. */
  private lookUp(low: number, high: number, hashShift: number): number {
    const { table, graph } = this;
    let place = Math.imul(low ^ Math.imul(high, HIGH_MIX), LOW_MIX) >>> hashShift;
    for (; table[place] !== 0; place = (place + 1) & (-1 >>> hashShift)) {
      const node = table[place];
      if (graph.lowKey[node] === low && graph.highKey[node] === high) return node;
    }
    table[place] = graph.nodeCount;
    return graph.nodeCount;
  }
}
