// Preloaded into our program. Notes each read of a Hermes database, from opening to closing, that is its longest yet.
const { appendFileSync } = require("node:fs");
const Module = require("node:module");

let longest = 0;

function construct(Database, [path, options]) {
  const openedAt = performance.now();
  const db = new Database(path, options);
  if (!/(state|kanban)\.db$/.test(path)) return db;
  db.close = () => {
    const took = performance.now() - openedAt;
    if (took > longest) appendFileSync(process.env.STANDUP_READ_LOG, `${took}\n`);
    longest = Math.max(longest, took);
    return Database.prototype.close.call(db);
  };
  return db;
}

const load = Module._load;
Module._load = (name, ...rest) => {
  const loaded = load(name, ...rest);
  return /better-sqlite3(-node20)?$/.test(name) ? new Proxy(loaded, { construct }) : loaded;
};
