import { type AnimationClip, type Group, type Object3D, RepeatWrapping, Texture } from "three";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";

export interface Loaded {
  root: Group;
  /** By their numbers in the file. */
  nodes: Object3D[];
  clips: AnimationClip[];
  textures: Texture<ImageBitmap>[];
}

interface Description {
  nodes: { name: string }[];
  images: { bufferView: number }[];
}

/** The usual loader fetches a picture from a blob address, which the page's security policy forbids. */
async function decodeTexture(parser: GLTFParser, { bufferView }: { bufferView: number }) {
  const png: ArrayBuffer = await parser.getDependency("bufferView", bufferView);
  const bitmap = await createImageBitmap(new Blob([png]), { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  const texture = new Texture(bitmap);
  return Object.assign(texture, {
    flipY: false,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    anisotropy: 4,
    needsUpdate: true,
  });
}

export async function loadGlb(glb: Uint8Array<ArrayBuffer>): Promise<Loaded> {
  let textures: Texture<ImageBitmap>[] = [];
  const plugin = (parser: GLTFParser): GLTFLoaderPlugin => ({
    name: "erfscope",
    async beforeRoot() {
      const { nodes, images = [] }: Description = parser.json;
      // Clips find their nodes by name, and the names in a model need not differ.
      for (const [index, node] of nodes.entries()) node.name = `node${index}`;
      textures = await Promise.all(images.map((image) => decodeTexture(parser, image)));
    },
    loadTexture: async (index) => textures[index] ?? new Texture(),
  });
  const { scene, animations, parser } = await new GLTFLoader().register(plugin).parseAsync(glb.buffer, "");
  return { root: scene, nodes: await parser.getDependencies("node"), clips: animations, textures };
}
