import fc from "fast-check";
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
  const coloured = ["\x1b[31m@\x1b[0m", "\\u001b[1;32m@", "[0m@", "\x1b[K@"];
  for (const place of [
    ...coloured,
    "@",
    "The key is `@`.",
    '{"log":"a\\n@"}',
    "密钥是@。",
    "https://example.com/?k=@&x=1",
  ]) {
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
  "Reset your password: https://example.com/reset/2026. The password is incorrect.",
  "New password: 12-character minimum. The secret: well-rested people. Password: auto-generated.",
  'password = os.environ["DB_PASSWORD_2"]; token = getToken(); password: $DB_PASSWORD; token: <your-token-1>',
  "private key: ~/.ssh/id_ed25519, token: 预计需要3~5天完成全部工作",
  '{"password": "", "user": "ann2026"}',
  "1. deploy.pem starts with -----BEGIN RSA PRIVATE KEY-----\n2. Port 22 is open\n3. TLS 1.0 is on",
  "Found `-----BEGIN RSA PRIVATE KEY-----` in a log. Port 22 is open. It ends at `-----END RSA PRIVATE KEY-----`.",
])("%j is left alone", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

const PASSWORDS = ["Xk9&mQ2vL8pZ", "p4s*W0rdLong99", "a(B)c,9;x^Z|q?!", "Tr0ub4dor&3", "$ecr3t{x}<Y", "No#Digits@All"];

test.each([
  "password: % and then",
  "Use password=%.",
  "DB_PASSWORD='%' ./run",
  '{"password":"%","user":"ann"}',
  '{\\"password\\": \\"%\\"}',
  "(the password is %)",
  "mysql --password % shop",
  "\x1b[1mPassword:\x1b[0m \x1b[32m%\x1b[0m",
  "Server=db;Password=%;Database=shop",
  "密码：%，请保存",
])("a password with punctuation is masked whole in %j", (place) => {
  const masked = place.replace("%", "[masked]");
  for (const password of PASSWORDS) expect(maskSecrets(place.replace("%", () => password))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each([
  ['password = "correct horse battery"', 'password = "[masked]"'],
  ["postgres://app:p@ss#w0rd@db.internal/shop", "postgres://app:[masked]@db.internal/shop"],
  ["https://example.com/?token=a1b2c3d4e5&page=2", "https://example.com/?token=[masked]&page=2"],
  [`\x1b[33mBearer ${RANDOM}`, "\x1b[33mBearer [masked]"],
])("%j loses its secret and no more", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test("any printable password with a digit leaves nothing of its middle", () => {
  const part = fc.stringMatching(/^[!#-&(-:<-[\]-_a-~]{0,8}$/);
  const property = fc.property(part, part, (left, right) => {
    expect(maskSecrets(`password: Q7${left}Zq9${right}Wx next`)).toBe("password: [masked] next");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["\n", "\r\n", "\\n", " ", "\n> ", "\n+", '\\n" +\n  "', "\n12|"])(
  "a key whose lines are joined by %j is masked, whole or cut short, and the text after it is kept",
  (gap) => {
    const start = ["-----BEGIN RSA PRIVATE KEY-----", "Proc-Type: 4,ENCRYPTED", RANDOM, RANDOM];
    for (const key of [start, [...start, "aB3=", "-----END RSA PRIVATE KEY-----"]])
      expect(maskSecrets(`Found ${key.join(gap)}\n\nPort 22 is open.`)).toBe("Found [masked]\n\nPort 22 is open.");
  },
);

test("a cut never leaves half a token", () => {
  expect(maskAndClip(`Some key ghp_${RANDOM} and more`, 20)).toBe("Some key [masked] a…");
});

// A pattern that backtracked over these would outlast the test's time limit.
const HEADER = "-----BEGIN PRIVATE KEY-----";
const REPEATED = [
  "a",
  "1",
  " ",
  "sk-",
  "eyJ",
  "[0meyJ",
  "SG.",
  "token=",
  'password="',
  "://a:",
  "Bearer ",
  "-----BEGIN ",
];
test.each([...REPEATED, HEADER, `${HEADER}${"+".repeat(500)}`, `${HEADER}${"\n1".repeat(300)}`])(
  "a megabyte of repeated text %# is no trouble",
  (unit) => {
    expect(maskSecrets(`${unit.repeat(Math.floor(1e6 / unit.length))}\n\nThe end.`).endsWith("The end.")).toBe(true);
  },
);
