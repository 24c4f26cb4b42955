// Plays a game to its end through `patience engine`:  node play.mjs [game] [deal]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const engine = spawn("patience", ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

async function ask(request, fields) {
  engine.stdin.write(JSON.stringify({ request, ...fields }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error.message);
  return result;
}

try {
  const [variant = "chessboard", deal = "16"] = process.argv.slice(2);
  let position = await ask("deal", { variant, deal });
  const { verdict, moves } = await ask("solve", { game: position.game });
  for (const move of moves) position = await ask("play", { game: position.game, move });
  console.log(
    `${variant} ${deal} is ${verdict}: ${position.view.status} after ${position.moves} moves`,
  );
} finally {
  engine.stdin.end();
}
