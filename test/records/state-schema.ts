/** `older` lacks the cost and routing columns, `0.19` is schema 22, and `later` adds those of schemas 25 and 33. */
export type StateVariant = "older" | "0.19" | "later";

const OLDER_SESSIONS = `
  id TEXT PRIMARY KEY, source TEXT NOT NULL, user_id TEXT, model TEXT, model_config TEXT, system_prompt TEXT,
  parent_session_id TEXT REFERENCES sessions(id), started_at REAL NOT NULL, ended_at REAL, end_reason TEXT,
  message_count INTEGER DEFAULT 0, tool_call_count INTEGER DEFAULT 0, input_tokens INTEGER DEFAULT 0,
  output_tokens INTEGER DEFAULT 0, title TEXT`;

const SESSIONS = `${OLDER_SESSIONS},
  session_key TEXT, chat_id TEXT, chat_type TEXT, thread_id TEXT, display_name TEXT, origin_json TEXT,
  expiry_finalized INTEGER DEFAULT 0, cache_read_tokens INTEGER DEFAULT 0, cache_write_tokens INTEGER DEFAULT 0,
  reasoning_tokens INTEGER DEFAULT 0, cwd TEXT, git_branch TEXT, git_repo_root TEXT, billing_provider TEXT,
  billing_base_url TEXT, billing_mode TEXT, estimated_cost_usd REAL, actual_cost_usd REAL, cost_status TEXT,
  cost_source TEXT, pricing_version TEXT, api_call_count INTEGER DEFAULT 0, handoff_state TEXT,
  handoff_platform TEXT, handoff_error TEXT, compression_failure_cooldown_until REAL,
  compression_failure_error TEXT, compression_fallback_streak INTEGER NOT NULL DEFAULT 0, profile_name TEXT,
  rewind_count INTEGER NOT NULL DEFAULT 0, archived INTEGER NOT NULL DEFAULT 0`;

const LATER_SESSIONS = `${SESSIONS},
  last_activity_at REAL, last_activity_description TEXT, last_activity_provenance TEXT,
  pinned INTEGER NOT NULL DEFAULT 0, title_source TEXT, created_source TEXT, hidden INTEGER NOT NULL DEFAULT 0,
  auto_archived INTEGER NOT NULL DEFAULT 0, last_read_at REAL`;

const OLDER_MESSAGES = `
  id INTEGER PRIMARY KEY AUTOINCREMENT, session_id TEXT NOT NULL REFERENCES sessions(id), role TEXT NOT NULL,
  content TEXT, tool_call_id TEXT, tool_calls TEXT, tool_name TEXT, timestamp REAL NOT NULL, token_count INTEGER,
  finish_reason TEXT`;

const MESSAGES = `${OLDER_MESSAGES},
  effect_disposition TEXT, reasoning TEXT, reasoning_content TEXT, reasoning_details TEXT,
  codex_reasoning_items TEXT, codex_message_items TEXT, platform_message_id TEXT, observed INTEGER DEFAULT 0,
  active INTEGER NOT NULL DEFAULT 1, compacted INTEGER NOT NULL DEFAULT 0, api_content TEXT`;

const LATER_MESSAGES = `${MESSAGES}, display_kind TEXT, display_metadata TEXT`;

const OLDER_INDEXES = `
  CREATE INDEX idx_sessions_source ON sessions(source);
  CREATE INDEX idx_sessions_parent ON sessions(parent_session_id);
  CREATE INDEX idx_sessions_started ON sessions(started_at DESC);
  CREATE UNIQUE INDEX idx_sessions_title_unique ON sessions(title) WHERE title IS NOT NULL;
  CREATE INDEX idx_messages_session ON messages(session_id, timestamp);`;

const INDEXES = `${OLDER_INDEXES}
  CREATE INDEX idx_sessions_source_id ON sessions(source, id);
  CREATE INDEX idx_sessions_session_key ON sessions(session_key, started_at DESC);
  CREATE INDEX idx_sessions_gateway_peer ON sessions(source, user_id, chat_id, chat_type, thread_id, started_at DESC);
  CREATE INDEX idx_sessions_handoff_state ON sessions(handoff_state, started_at);
  CREATE INDEX idx_messages_platform_msg_id ON messages(session_id, platform_message_id)
    WHERE platform_message_id IS NOT NULL;
  CREATE INDEX idx_messages_session_active ON messages(session_id, active, timestamp);
  CREATE INDEX idx_messages_active_null ON messages(active) WHERE active IS NULL;`;

const VARIANTS = {
  older: { version: 4, sessions: OLDER_SESSIONS, messages: OLDER_MESSAGES, indexes: OLDER_INDEXES },
  "0.19": { version: 22, sessions: SESSIONS, messages: MESSAGES, indexes: INDEXES },
  later: { version: 33, sessions: LATER_SESSIONS, messages: LATER_MESSAGES, indexes: INDEXES },
};

export function stateSchema(variant: StateVariant): string {
  const { version, sessions, messages, indexes } = VARIANTS[variant];
  return `
    CREATE TABLE schema_version (version INTEGER NOT NULL);
    INSERT INTO schema_version VALUES (${version});
    CREATE TABLE sessions (${sessions});
    CREATE TABLE messages (${messages});
    CREATE TABLE state_meta (key TEXT PRIMARY KEY, value TEXT);
    ${indexes}`;
}
