// A loaded model with its guides, its switches and its pose.
import {
  type AnimationAction,
  AnimationMixer,
  AxesHelper,
  Box3,
  Box3Helper,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  LoopOnce,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
  Triangle,
  Vector3,
} from "three";
import type { ShownNode } from "../../../../wasm/types.ts";
import { isMarker, PART_COLORS, type Switches } from "../parts.ts";
import { dots, gridUnder, lines, release, type Tracker } from "./guides.ts";
import type { Loaded } from "./load.ts";

export interface Part {
  index: number;
  node: ShownNode;
  object: Object3D;
  mesh: Mesh | undefined;
  material: Material | Material[] | undefined;
}

function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}

function isWithin(object: Object3D | null, ancestor: Object3D): boolean {
  return object !== null && (object === ancestor || isWithin(object.parent, ancestor));
}

function boxAround(parts: Part[]): Box3 {
  const box = new Box3();
  for (const { mesh, object } of parts) {
    if (mesh instanceof SkinnedMesh) mesh.computeBoundingBox();
    const own = mesh instanceof SkinnedMesh ? mesh.boundingBox : mesh?.geometry.boundingBox;
    if (mesh && own) box.union(own.clone().applyMatrix4(mesh.matrixWorld));
    else box.expandByPoint(new Vector3().setFromMatrixPosition(object.matrixWorld));
  }
  return box;
}

export class Figure {
  readonly group = new Group();
  readonly gridCell: number;

  readonly #loaded: Loaded;
  readonly #parts: Part[];
  readonly #mixer: AnimationMixer;
  readonly #trackers: { skeleton: Tracker[]; markers: Tracker[] };
  readonly #grid: Object3D;
  readonly #bounds = new Box3Helper(new Box3(), "#999999");
  readonly #selectionBox = new Box3Helper(new Box3(), "#3d8bff");
  readonly #selectionAxes = new AxesHelper();
  readonly #paints = {
    plain: new MeshStandardMaterial({ color: "#adadad", roughness: 0.7 }),
    wire: new MeshBasicMaterial({ color: "#6f8db3", wireframe: true }),
    collision: new MeshBasicMaterial({
      color: PART_COLORS.collision,
      transparent: true,
      opacity: 0.08,
      side: DoubleSide,
      depthWrite: false,
    }),
    // Collision shapes often lie inside the model, so their edges show through it.
    edges: new LineBasicMaterial({ color: PART_COLORS.collision, transparent: true, opacity: 0.65, depthTest: false }),
  };
  #selected: Part | undefined;
  #action: AnimationAction | undefined;

  constructor(loaded: Loaded, nodes: ShownNode[]) {
    this.#loaded = loaded;
    this.#mixer = new AnimationMixer(loaded.root);
    const objects = new Set(loaded.nodes);
    this.#parts = nodes.map((node, index) => {
      const object = loaded.nodes[index] ?? new Group();
      // The mesh of a node that is also a joint is loaded as its child.
      const mesh = [object, ...object.children.filter((child) => !objects.has(child))].find(
        (one): one is Mesh => one instanceof Mesh,
      );
      object.visible = !node.hidden;
      if (mesh) mesh.frustumCulled = false;
      if (mesh && node.kind === "collision")
        mesh.add(
          Object.assign(new LineSegments(new EdgesGeometry(mesh.geometry, 10), this.#paints.edges), { renderOrder: 2 }),
        );
      return { index, node, object, mesh, material: mesh?.material };
    });
    this.#trackers = this.#makeTrackers();
    this.group.add(loaded.root).updateMatrixWorld();

    const { grid, cell } = gridUnder(this.wholeBox());
    this.#grid = grid;
    this.gridCell = cell;
    Object.assign(this.#selectionAxes.material, { depthTest: false, transparent: true });
    this.#selectionAxes.renderOrder = 4;
    const tracked = Object.values(this.#trackers).flatMap((trackers) => trackers.map(({ object }) => object));
    this.group.add(grid, this.#bounds, this.#selectionBox, this.#selectionAxes, ...tracked);
  }

  #makeTrackers() {
    const dotsOn = (parts: Part[], size: number) =>
      dots(
        parts.map(({ object }) => object),
        parts.map(({ node }) => PART_COLORS[node.kind]),
        size,
      );
    const bones = this.#parts.filter(({ node }) => node.kind === "bone");
    const ends = bones.flatMap(({ node, object }) => {
      const parent = this.#parts[node.parent ?? -1];
      return parent?.node.kind === "bone" ? [parent.object, object] : [];
    });
    return {
      skeleton: [lines(ends, PART_COLORS.bone), dotsOn(bones, 7)],
      markers: [
        dotsOn(
          this.#parts.filter(({ node }) => isMarker(node)),
          12,
        ),
      ],
    };
  }

  /** Those that the picture shows, as a surface or as a dot. */
  visibleParts(): Part[] {
    const { skeleton, markers } = this.#trackers;
    const hasDot = ({ node }: Part) =>
      node.kind === "bone" ? skeleton[0]?.object.visible : isMarker(node) && markers[0]?.object.visible;
    return this.#parts.filter((part) => (part.mesh ? isShown(part.mesh) : hasDot(part)));
  }

  meshBox(): Box3 {
    return boxAround(this.#parts.filter(({ node, mesh }) => node.kind === "mesh" && mesh && isShown(mesh)));
  }

  /** How much of its surface faces a direction, and how much faces away. */
  areasSeenFrom(direction: Vector3): [front: number, back: number] {
    const areas: [number, number] = [0, 0];
    const triangle = new Triangle();
    const normal = new Vector3();
    for (const { mesh, node } of this.#parts) {
      const index = mesh?.geometry.index;
      if (!mesh || !index || node.kind !== "mesh" || !isShown(mesh)) continue;
      const positions = mesh.geometry.getAttribute("position");
      for (let at = 0; at < index.count; at += 3) {
        triangle.setFromAttributeAndIndices(positions, index.getX(at), index.getX(at + 1), index.getX(at + 2));
        for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(mesh.matrixWorld);
        const seen = triangle.getNormal(normal).dot(direction) * triangle.getArea();
        areas[seen > 0 ? 0 : 1] += Math.abs(seen);
      }
    }
    return areas;
  }

  /** Around the surfaces, or around the nodes where there is no surface. */
  wholeBox(): Box3 {
    const surfaces = this.#parts.filter(({ mesh }) => mesh && isShown(mesh));
    const box = boxAround(surfaces.length > 0 ? surfaces : this.#parts);
    if (box.isEmpty()) box.expandByPoint(new Vector3());
    if (box.min.equals(box.max)) return box.expandByScalar(0.5);
    return surfaces.length > 0 ? box : box.expandByScalar(box.min.distanceTo(box.max) / 20);
  }

  selectionBox(): Box3 {
    const top = this.#selected;
    const belongs = ({ node, mesh }: Part) =>
      top &&
      mesh &&
      (node.kind === "mesh" || top.node.kind === "collision") &&
      isWithin(mesh, top.object) &&
      isShown(mesh);
    return boxAround(this.#parts.filter(belongs));
  }

  show(switches: Switches, selected: number | undefined) {
    this.#selected = this.#parts[selected ?? -1];
    for (const part of this.#parts) {
      const { node, object, mesh, material } = part;
      object.visible = part === this.#selected || (!node.hidden && (node.kind !== "collision" || switches.collision));
      if (!mesh || !material) continue;
      if (node.kind === "collision") mesh.material = this.#paints.collision;
      else if (switches.wireframe) mesh.material = this.#paints.wire;
      else mesh.material = switches.textures || !mesh.geometry.hasAttribute("normal") ? material : this.#paints.plain;
    }
    for (const kind of ["skeleton", "markers"] as const)
      for (const { object } of this.#trackers[kind]) object.visible = switches[kind];
    this.#grid.visible = switches.grid;
    this.#bounds.visible = switches.bounds;
  }

  /** Without a clip of this name, it stands at rest. */
  pose(clipName: string, seconds: number) {
    const clip = this.#loaded.clips.find(({ name }) => name === clipName);
    if (clip !== this.#action?.getClip()) {
      this.#mixer.stopAllAction();
      this.#action = clip && this.#mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
    }
    if (this.#action) Object.assign(this.#action, { time: seconds, paused: true });
    this.#mixer.update(0);
  }

  /** Moves the guides to where the nodes are now. */
  update(cameraDistance: number) {
    this.#loaded.root.updateMatrixWorld();
    for (const tracker of Object.values(this.#trackers).flat()) tracker.update();
    if (this.#bounds.visible) this.#bounds.box.copy(this.meshBox());
    this.#selectionBox.visible = !this.#selectionBox.box.copy(this.selectionBox()).isEmpty();
    const axes = this.#selectionAxes;
    axes.visible = this.#selected !== undefined;
    this.#selected?.object.matrixWorld.decompose(axes.position, axes.quaternion, axes.scale);
    axes.scale.setScalar(cameraDistance / 20);
  }

  dispose() {
    release(this.group);
    for (const material of [...Object.values(this.#paints), ...this.#parts.flatMap((part) => part.material ?? [])])
      material.dispose();
    for (const texture of this.#loaded.textures) {
      texture.dispose();
      texture.image.close();
    }
  }
}
