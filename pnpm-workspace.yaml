packages:
  - plugins/*
  - shared
  - scripts/*
  - test

# better-sqlite3 13 asks for Node 22, and is only loaded there.
engineStrict: false
allowBuilds:
  better-sqlite3@12.11.1: true
  better-sqlite3@13.2.0: false
  esbuild: false
