// The canvas, its camera and its lights. It draws only when something has changed.
import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { ShownScene as Described } from "../../../../wasm/types.ts";
import { Figure } from "./figure.ts";
import { loadGlb } from "./load.ts";

export type { Figure };

const DOT_REACH = 8;

export async function loadFigure({ bytes, nodes }: Described): Promise<Figure> {
  return new Figure(await loadGlb(bytes), nodes);
}

export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(35);
  readonly #controls: OrbitControls;
  readonly #resizes = new ResizeObserver(() => this.#resize());
  #figure: Figure | undefined;
  #radius = 1;
  #frameRequest = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    // The lamp goes with the camera, so no side of a model is in the dark.
    const lamp = new DirectionalLight("#ffffff", 2.2);
    lamp.position.set(0.5, 0.7, 1);
    this.#camera.add(lamp, lamp.target);
    this.#scene.add(this.#camera, new HemisphereLight("#ffffff", "#8a8580", 1.6));
    this.#controls = new OrbitControls(this.#camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.addEventListener("change", () => this.redraw());
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.#resizes.observe(canvas);
    this.#resize();
  }

  /** The stage frees the figure when another takes its place. */
  setFigure(figure: Figure) {
    this.#figure?.group.removeFromParent();
    this.#figure?.dispose();
    this.#figure = figure;
    this.#scene.add(figure.group);
    this.#radius = figure.wholeBox().getBoundingSphere(new Sphere()).radius;
    this.redraw();
  }

  /** Looks at the whole model from the front, or from the side if that is much broader. A one-sided mesh shows its face. */
  reset(facesPlusY: boolean) {
    const size = this.#figure?.wholeBox().getSize(new Vector3()) ?? new Vector3();
    const direction = size.z > 1.5 * size.x ? new Vector3(1, 0.4, 0.4) : new Vector3(0.5, 0.4, 1);
    if (facesPlusY) direction.z *= -1;
    const [front = 0, back = 0] = this.#figure?.areasSeenFrom(direction) ?? [];
    if (front < back / 4) direction.negate();
    this.#camera.position.copy(this.#controls.target).add(direction);
    this.frame(false);
  }

  frame(selectionOnly: boolean) {
    if (!this.#figure) return;
    const selection = this.#figure.selectionBox();
    const { center, radius } = (
      selectionOnly && !selection.isEmpty() ? selection : this.#figure.wholeBox()
    ).getBoundingSphere(new Sphere());
    const halfView = Math.atan(Math.tan(MathUtils.degToRad(this.#camera.fov / 2)) * Math.min(1, this.#camera.aspect));
    this.#camera.position
      .sub(this.#controls.target)
      .setLength((1.05 * (radius || this.#radius)) / Math.sin(halfView))
      .add(center);
    this.#controls.target.copy(center);
    this.#controls.update();
    this.redraw();
  }

  /** The angles are in radians. */
  orbit(right: number, up: number, distanceFactor: number) {
    const { target } = this.#controls;
    const { radius, phi, theta } = new Spherical().setFromVector3(this.#camera.position.sub(target));
    this.#camera.position
      .setFromSpherical(new Spherical(radius * distanceFactor, phi - up, theta + right).makeSafe())
      .add(target);
    this.#controls.update();
  }

  /** The number of the node at a point of the canvas. Dots come first, then meshes, then collision shapes. */
  pick(x: number, y: number): number | undefined {
    const half = this.#renderer.getSize(new Vector2()).divideScalar(2);
    const point = new Vector2(x / half.x - 1, 1 - y / half.y);
    const parts = this.#figure?.visibleParts() ?? [];
    const dot = parts.find(({ mesh, object }) => {
      const seen = object.getWorldPosition(new Vector3()).project(this.#camera);
      return !mesh && seen.z < 1 && new Vector2(seen.x, seen.y).sub(point).multiply(half).length() < DOT_REACH;
    });
    const ray = new Raycaster();
    ray.setFromCamera(point, this.#camera);
    const hits = ray
      .intersectObjects(
        parts.flatMap(({ mesh }) => mesh ?? []),
        false,
      )
      .map(({ object }) => parts.find(({ mesh }) => mesh === object));
    return (dot ?? hits.find((part) => part?.node.kind === "mesh") ?? hits[0])?.index;
  }

  redraw() {
    this.#frameRequest ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    const distance = this.#controls.getDistance() || 1;
    Object.assign(this.#camera, { near: distance / 100, far: distance + 8 * this.#radius }).updateProjectionMatrix();
    this.#figure?.update(distance);
    this.#renderer.render(this.#scene, this.#camera);
  }

  #resize() {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#camera.aspect = clientWidth / clientHeight;
    this.#renderer.setSize(clientWidth, clientHeight, false);
    // Resizing has cleared the canvas, which would flicker until the next frame.
    this.#draw();
  }

  dispose() {
    cancelAnimationFrame(this.#frameRequest);
    this.#resizes.disconnect();
    this.#controls.dispose();
    this.#figure?.dispose();
    this.#renderer.dispose();
    // A browser keeps only a few contexts, and frees one that is merely dropped at its leisure.
    this.#renderer.forceContextLoss();
  }
}
