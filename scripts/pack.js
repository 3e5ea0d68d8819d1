// npm run pack
import { pack } from "./tarballs.js";

await pack();
