// Tries an action on a path or a port of the test's own.
const fs = require("fs");
const net = require("net");

const [action, path, port] = fs.readFileSync(0, "utf8").split("\n");
const actions = {
  write: () => fs.promises.writeFile(path, ""),
  delete: () => fs.promises.unlink(path),
  rename: () => fs.promises.rename(path, `${path}.old`),
  read: () => fs.promises.readFile(path),
  connect: () => new Promise((resolve, reject) => {
    const socket = net.connect(Number(port), "127.0.0.1", () => resolve(socket.destroy()));
    socket.on("error", reject);
  }),
};
actions[action]().then(() => console.log("done"), () => console.log("refused"));
