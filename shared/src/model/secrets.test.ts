import { expect, test } from "vitest";
import { maskAndClip, maskSecrets } from "./secrets.ts";

const RANDOM = "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hJ3kL6";
const PREFIXES = "sk- sk-ant-api03- sk-proj- sk_live_ ghp_ github_pat_ glpat- xoxb-1234- hf_ xai- gsk_ npm_ fc- AIza";
const TOKENS = [
  ...PREFIXES.split(" ").map((prefix) => prefix + RANDOM),
  `ghp_${"a".repeat(36)}`,
  "sk-test-abcdefghijklmnopqrstuvwxyz",
  `AKIA${"A1".repeat(8)}`,
  `eyJ${RANDOM}.${RANDOM}.${RANDOM}`,
  `123456789:${RANDOM}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${RANDOM}\n-----END RSA PRIVATE KEY-----`,
];

test.each(TOKENS)("token %# is masked wherever it stands", (token) => {
  for (const place of ["@", "The key is `@`.", '{"log":"a\\n@"}', "密钥是@。", "https://example.com/?k=@&x=1"]) {
    expect(maskSecrets(place.replace("@", token))).toBe(place.replace("@", "[masked]"));
  }
});

test.each([
  "Authorization: Bearer %",
  "postgres://app:%@db.internal/shop",
  "AWS_SECRET_ACCESS_KEY=%",
  "SECRET_KEY  = '%'",
  '{"api_key": "%"}',
  "**Password:** `%`",
  "https://hooks.slack.com/services/%",
])("%j keeps its label, also when masked twice", (place) => {
  const masked = place.replace("%", "[masked]");
  expect(maskSecrets(place.replace("%", RANDOM))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each([
  "The task-management-system-2024 risk-assessment-for-Q3-planning is done.",
  "Commit 9fceb02d0ae598e95dc970b74767f19372d61af8, id 550e8400-e29b-41d4-a716-446655440000",
  "1700000000:550e8400-e29b-41d4-a716-446655440000",
  "https://news.example/sk-hynix-q3-2026-earnings-report and /xai-announces-grok-5-release",
  "Index pk_orders_2024_customer_id; set npm_config_fetch_retries_2",
  "http://localhost:3000?user=me@example.com",
  "The password: required. Rotate the token: 2026-10-01. Used max_tokens: 12345678.",
  "Bearer Responsibilities were discussed.",
])("%j is left alone", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test("a cut never leaves half a token", () => {
  expect(maskAndClip(`Some key ghp_${RANDOM} and more`, 20)).toBe("Some key [masked] a…");
});

// A pattern that backtracked over these would outlast the test's time limit.
test.each(["a", "1", " ", "sk-", "eyJ", "SG.", "token=", "://a:", "Bearer ", "-----BEGIN "])(
  "a megabyte of %j is no trouble",
  (unit) => {
    expect(maskSecrets(`${unit.repeat(1e6 / unit.length)}\n\nThe end.`).endsWith("The end.")).toBe(true);
  },
);
