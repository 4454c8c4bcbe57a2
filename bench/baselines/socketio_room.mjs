// The room of socketio_room.py, on Node's socket.io: `node … HOST:PORT QUESTIONS`.

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Server } from "socket.io";

const ROOM = "/api/v1/trivia/rooms/baseline";
const POINTS = 5;
const [address, questions] = process.argv.slice(2);
const players = new Map();
let openedAt = 0;

const http = createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { step } = await json(request);
  if (step === 2 * Number(questions)) {
    server.emit("frame", { type: "room", phase: "finished" });
  } else if (step % 2) {
    reveal();
  } else {
    openedAt = performance.now();
    const options = [0, 1, 2, 3].map((at) => ({ text: `Option ${at}` }));
    const question = { text: `Question ${step / 2}`, options };
    server.emit("frame", { type: "room", phase: "question", question });
  }
  response.end("{}");
});
const server = new Server(http, {
  path: `${ROOM}/socket`,
  addTrailingSlash: false,
  pingInterval: 3_600_000,
  serveClient: false,
});

server.on("connection", (socket) => {
  const player = { name: socket.handshake.auth.name, points: 0, timeMs: 0, value: null };
  players.set(socket, player);
  socket.on("disconnect", () => players.delete(socket));
  socket.on("answer", ({ question, value }, confirm) => {
    if (player.value === null) {
      player.value = value;
      player.timeMs += performance.now() - openedAt;
    }
    confirm({ type: "receipt", question, value: player.value });
  });
});

function reveal() {
  for (const player of players.values()) {
    if (player.value === 0) player.points += POINTS;
    player.value = null;
  }
  const ranked = [...players].sort(([, a], [, b]) => b.points - a.points || a.timeMs - b.timeMs);
  const leaders = ranked.slice(0, 5).map(([, { name, points }]) => ({ name, points }));
  const room = { type: "room", phase: "reveal", reveal: { key: { right: [0] } }, leaders };
  ranked.forEach(([socket, { points }], at) => {
    socket.emit("frame", { type: "me", points, place: at + 1 }, room);
  });
}

const [host, port] = address.split(":");
http.listen({ host, port: Number(port), backlog: 8192 });
