import { type Core, parse, parseWithBytes } from "../core.ts";
import type { Address, Diagnostic } from "../types.ts";

export type PartKind = "group" | "bone" | "mesh" | "collision" | "light" | "use point" | "hook" | "emitter" | "marker";

/** It has the same number as its node in the GLB, and comes after its parent. */
export interface SceneNode {
  name: string;
  kind: PartKind;
  detail: string;
  /** Of its field. Empty for a node that comes from another file. */
  path: string;
  parent?: number;
  hidden?: true;
  vertices?: number;
  triangles?: number;
  material?: string;
}

export interface SceneClip {
  name: string;
  length: number;
  channels: number;
  /** Tracks that match nothing in the model. */
  unbound: string[];
  /** Tracks of effect parameters. */
  unplayed: string[];
}

export interface Scene {
  nodes: SceneNode[];
  /** Those that are in the GLB. */
  clips: SceneClip[];
  missing: { name: string; purpose: string }[];
  diagnostics: Diagnostic[];
  /** Where a figure looks; otherwise along -Y. */
  facesPlusY: boolean;
  openClips: string[];
  overlays: string[];
  matchingOverlay: string;
  models: string[];
  model: string;
  glb: Uint8Array<ArrayBuffer>;
}

export interface SceneRecord {
  name: string;
  kind: string;
  path: string;
}

export interface SceneChoices {
  /** The path of a record. Without it, all are shown. */
  record?: string | undefined;
  /** The name of a collision body to lay over the record, or "*" for the one that is named for it. */
  overlay?: string;
  clip?: string;
  model?: string;
}

export interface Track {
  name: string;
  path: string;
  kind: "numbers" | "vector" | "rotation" | "color";
  /** How many of the values belong to each of the times. */
  width: number;
  times: number[];
  values: number[];
}

/** A clip, or an emitter with its age map. */
export interface CurveSet {
  name: string;
  path: string;
  length: number;
  additive: boolean;
  tracks: Track[];
  settings: { group: string; name: string; value: string; path: string }[];
}

export function modelsApi(core: Core) {
  return {
    sceneRecords: (address: Address) => parse<SceneRecord[]>(core.sceneRecords(address)),
    scene(address: Address, { record = "", overlay = "", clip = "", model = "" }: SceneChoices = {}): Scene {
      const { value, bytes } = parseWithBytes<Omit<Scene, "glb">>(
        core,
        core.scene(address, record, overlay, clip, model),
      );
      return { ...value, glb: bytes };
    },
    curves: (address: Address) => parse<{ isClip: boolean; sets: CurveSet[] }>(core.curves(address)),
  };
}
