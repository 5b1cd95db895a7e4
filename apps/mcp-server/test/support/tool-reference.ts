const INTRODUCTION = `# Tools

<!-- Made from the tools' declarations by apps/mcp-server/test/surface.test.ts. -->

[Running](running.md) explains results and sessions, and [authoring](authoring.md) the request fields. \`--toolsets read,run\` selects sets, and \`--read-only\` means \`read\`.

A request is named by its absolute path, its path in the collection, \`Folder/Name\`, or a name that is unique. \`collectionPath\` may be left out when one collection is served. An unknown argument is an error that names the nearest known one. Required arguments are **bold**.
`;

function describeArgument(
  name: string,
  { description, enum: choices, items, properties = items?.properties },
  required: boolean,
) {
  const formatCode = (word: string) => `\`${word}\``;
  const notes = [
    description,
    choices?.map(formatCode).join(', '),
    properties && `\`{${Object.keys(properties).join(', ')}}\``,
  ];
  return { label: required ? `**${formatCode(name)}**` : formatCode(name), notes: notes.filter(Boolean).join('. ') };
}

function renderSection({ name, description, inputSchema: { properties, required = [] } }) {
  const parameters = Object.entries(properties).map(([key, schema]) =>
    describeArgument(key, schema, required.includes(key)),
  );
  const undocumentedLabels = parameters.filter(({ notes }) => !notes).map(({ label }) => label);
  const lines = [
    undocumentedLabels.join(', '),
    ...parameters.map(({ label, notes }) => notes && `${label}: ${notes}`),
  ].filter(Boolean);
  const text = `### ${name}\n\n${description}\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
  return text.replaceAll('<', '&lt;');
}

export function renderToolReference(sets: Record<string, object[]>): string {
  return [
    INTRODUCTION,
    ...Object.entries(sets).flatMap(([set, tools]) => [`## ${set}\n`, ...tools.map(renderSection)]),
  ].join('\n');
}
