import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import {
  createRequest,
  modifyRequest,
  moveRequest,
  openCollection,
  resolveRequest,
  toRequestFields,
} from '../src/index.ts';

const MARKERS = {
  bru: { 'bruno.json': '{"version":"1","name":"api","type":"collection"}' },
  yml: { 'opencollection.yml': 'opencollection: 1.0.0\ninfo:\n  name: api\n' },
};
const FIELDS = {
  scripts: { 'pre-request': 'req.setHeader("a", "b");', tests: 'test("own", () => {});' },
  assert: [{ name: 'res.status', value: 'eq 200' }],
};

test.each(['bru', 'yml'])(
  'a poll in %s is replaced, outlives other edits, and is removed without a trace',
  async (dialect) => {
    const root = createTemporaryDirectory(MARKERS[dialect]);
    const readFields = async () => toRequestFields(resolveRequest(await openCollection(root), 'Wait').model);
    const applyChanges = async (changes) => modifyRequest(await openCollection(root), 'Wait', changes);
    await createRequest(await openCollection(root), { name: 'Wait', url: 'http://localhost', ...FIELDS });
    const original = await readFields();

    await applyChanges({ poll: { until: 'res.body.state: eq "$&`"' } });
    await applyChanges({ poll: { until: 'res.body.state: eq done', timeoutMs: 50 } });
    const polling = await readFields();
    expect(polling.assert).toEqual([...FIELDS.assert, { name: 'res.body.state', value: 'eq done' }]);
    expect(polling.vars.preRequest.map(({ value }) => value)).toEqual(['res.body.state: eq done', '1000', '50']);
    await applyChanges(FIELDS);
    expect(await readFields()).toEqual(polling);

    await applyChanges({ filename: 'renamed' });
    expect((await readFields()).scripts['pre-request']).toContain('bru.runRequest("renamed")');
    await moveRequest(await openCollection(root), 'Wait', { copy: true });
    const copy = resolveRequest(await openCollection(root), 'renamed copy');
    expect(copy.model.request.script.req).toContain('bru.runRequest("renamed copy")');
    await applyChanges({ poll: null });
    expect(await readFields()).toEqual(original);

    for (const poll of [{ until: 'done' }, { until: 'a: eq 1\nb: eq 2' }, { until: 'a: eq 1', intervalMs: 0 }])
      await expect(applyChanges({ poll })).rejects.toThrow(/^poll\./);
  },
);
