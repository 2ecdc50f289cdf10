const TOKENS = new RegExp(
  [
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/,
    /\b(?:sk|pk|rk)[-_](?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|hf_|gsk_|xai-|pplx-|tvly-|r8_|npm_|pypi-|dop_v1_|shpat_|whsec_|ntn_|fal_)(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\b(?:AIza|ya29\.|GOCSPX-)[\w-]{20,}/,
    /\bSG\.[\w-]{16,}\.[\w-]{16,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /(?<!\d)\d{8,10}:[\w-]{30,}/,
    /(?<=hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/,
  ]
    .map((shape) => shape.source)
    .join("|"),
  "g",
);

// The label stays, so the reader still sees what kind of secret stood there.
const LABELLED = [
  /(\b(?:Bearer|Authorization: ?(?:Basic|Token)) )(?=[\w.~+/=-]{0,60}[\d=A-Z])[\w.~+/=-]{16,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  /((?:api[_-]?key|access[_-]key|secret|token|password|passwd)["']? ?[:=] ?["']?)(?=[\w.~+/=!@#$%-]{0,60}\d)[\w.~+/=!@#$%-]{8,}/gi,
];

export function maskSecrets(text: string): string {
  return LABELLED.reduce((rest, shape) => rest.replace(shape, "$1[masked]"), text.replace(TOKENS, "[masked]"));
}
