// npm run fuzz [seconds for each target] [target...]
import { fuzz } from "./lib/fuzzing.mjs";

const words = process.argv.slice(2);
const seconds = /^[1-9]\d*$/.test(words[0] ?? "") ? Number(words.shift()) : 300;
await fuzz(seconds, words);
