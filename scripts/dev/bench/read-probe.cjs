// Preloaded into our program. Notes each read of a Hermes database, from its BEGIN to its end, that is its longest yet.
const { appendFileSync } = require("node:fs");
const Module = require("node:module");

let longest = 0;

function construct(Database, [path, options]) {
  const db = new Database(path, options);
  if (!/(state|kanban|executions)\.db$/.test(path)) return db;
  let beganAt = performance.now();
  function ended(result) {
    const took = performance.now() - beganAt;
    if (took > longest) appendFileSync(process.env.STANDUP_READ_LOG, `${took}\n`);
    longest = Math.max(longest, took);
    return result;
  }
  db.exec = (sql) => {
    if (sql === "BEGIN") beganAt = performance.now();
    Database.prototype.exec.call(db, sql);
    return sql === "COMMIT" ? ended(db) : db;
  };
  db.close = () => ended(Database.prototype.close.call(db));
  return db;
}

const load = Module._load;
Module._load = (name, ...rest) => {
  const loaded = load(name, ...rest);
  return /better-sqlite3(-node20)?$/.test(name) ? new Proxy(loaded, { construct }) : loaded;
};
