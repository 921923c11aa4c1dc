// npm run build: leaves the static site in dist/ and the package in lib/.
import { buildProduct } from "./lib/product.mjs";

await buildProduct();
