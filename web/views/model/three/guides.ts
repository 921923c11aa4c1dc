// What is drawn around and over a model: dots, bones, boxes and the grid.
import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  GridHelper,
  LinearFilter,
  LineBasicMaterial,
  LineSegments,
  type Material,
  type Object3D,
  Points,
  PointsMaterial,
  Vector3,
} from "three";

const ON_TOP = { depthTest: false, transparent: true };

/** White with a dark rim, so that a dot of any colour shows on any ground. */
function discTexture(): DataTexture {
  const side = 32;
  const pixels = new Uint8Array(side * side * 4);
  for (let index = 0; index < side * side; index++) {
    const distance = Math.hypot((index % side) - 15.5, Math.floor(index / side) - 15.5);
    pixels.fill(distance < 12 ? 255 : 30, index * 4, index * 4 + 3);
    pixels[index * 4 + 3] = distance < 15.5 ? 255 : 0;
  }
  return Object.assign(new DataTexture(pixels, side, side), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** Dots or lines whose corners stay on the nodes as they move. */
export class Tracker {
  readonly object: Points | LineSegments;
  readonly #nodes: Object3D[];
  readonly #places: BufferAttribute;

  constructor(nodes: Object3D[], draw: (geometry: BufferGeometry) => Points | LineSegments) {
    this.#nodes = nodes;
    this.#places = new BufferAttribute(new Float32Array(nodes.length * 3), 3);
    this.object = Object.assign(draw(new BufferGeometry().setAttribute("position", this.#places)), {
      frustumCulled: false,
      renderOrder: 3,
    });
  }

  update() {
    const place = new Vector3();
    for (const [index, node] of this.#nodes.entries())
      place.setFromMatrixPosition(node.matrixWorld).toArray(this.#places.array, index * 3);
    this.#places.needsUpdate = true;
  }
}

export function dots(nodes: Object3D[], colors: string[], size: number): Tracker {
  return new Tracker(nodes, (geometry) => {
    geometry.setAttribute(
      "color",
      new BufferAttribute(new Float32Array(colors.flatMap((color) => new Color(color).toArray())), 3),
    );
    return new Points(
      geometry,
      new PointsMaterial({ ...ON_TOP, size, sizeAttenuation: false, vertexColors: true, map: discTexture() }),
    );
  });
}

/** A line for each two nodes. */
export function lines(ends: Object3D[], color: string): Tracker {
  return new Tracker(ends, (geometry) => new LineSegments(geometry, new LineBasicMaterial({ ...ON_TOP, color })));
}

/** On the ground below the box. A cell is a round number of the model's units. */
export function gridUnder(box: Box3): { grid: GridHelper; cell: number } {
  const span = box.getSize(new Vector3()).length() || 1;
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const cell = power * ([5, 2].find((step) => step * power <= span / 5) ?? 1);
  const cells = 2 * Math.ceil((0.75 * span) / cell);
  const grid = new GridHelper(cells * cell, cells, "#888888", "#888888");
  Object.assign(grid.material, { transparent: true, opacity: 0.3, depthWrite: false });
  const centre = box.getCenter(new Vector3()).divideScalar(cell).round().multiplyScalar(cell);
  grid.position.set(centre.x, box.min.y > 0 && box.min.y < span ? 0 : box.min.y, centre.z);
  return { grid, cell };
}

/** Frees the GPU memory of an object and of all below it. */
export function release(root: Object3D) {
  root.traverse((object) => {
    const { geometry, material, skeleton } = object as {
      geometry?: BufferGeometry;
      material?: Material & { map?: DataTexture };
      skeleton?: { dispose(): void };
    };
    for (const resource of [geometry, material, material?.map, skeleton]) resource?.dispose();
  });
}
