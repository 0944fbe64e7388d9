// node examples/ms-tester/main.js [picture.svg]
import { writeFileSync } from "node:fs";
import { MSTester } from "./ms-tester.js";

const tester = new MSTester();
const { game } = tester;

await tester.test1();
console.log(`After test1: ${game.state}\n${game}\n`);

tester.test2();
console.log(`After test2: ${game.state}\n${game}`);

const [pictureFile] = process.argv.slice(2);
if (pictureFile) writeFileSync(pictureFile, game.canvas.toSVG());
