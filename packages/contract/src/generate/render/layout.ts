import type { RequestModel } from '@kennel/bruno-format';
import type { Stage, Step } from '../steps/step.ts';
import type { Renderer } from './renderer.ts';
import { START_TAG } from './scripts.ts';

const FOLDER_NAMES: Record<Stage, string> = {
  create: '1 Create',
  read: '2 Read',
  update: '3 Update',
  negative: '4 Negative',
  action: '5 Actions',
  cleanup: '6 Clean up',
  unsafe: '7 Unsafe',
};

/** Stages whose requests are order-independent. A large stage is split into one folder per tag. */
const UNORDERED_STAGES: Stage[] = ['read', 'negative'];
const MAX_UNDIVIDED_SIZE = 30;

export interface SuiteFolder {
  name: string;
  folders: SuiteFolder[];
  requests: { id: string; model: RequestModel }[];
}

/** Returns the folders of the suite in execution order. */
export function renderFolders(steps: Step[], renderer: Renderer): SuiteFolder[] {
  const renderRequests = (members: Step[]) =>
    members.map((step) => ({ id: step.id, model: renderer.renderStep(step) }));
  const folders = Array.from(
    Map.groupBy(steps, ({ stage }) => stage),
    ([stage, members]): SuiteFolder => {
      const name = FOLDER_NAMES[stage];
      const groups = Map.groupBy(
        members,
        ({ endpoint }) => endpoint.operation.tags[0]?.replaceAll(/[^\p{L}\d_-]+/gu, ' ').trim() || 'Other',
      );
      if (!UNORDERED_STAGES.includes(stage) || members.length <= MAX_UNDIVIDED_SIZE || groups.size === 1) {
        return { name, folders: [], requests: renderRequests(members) };
      }
      return {
        name,
        folders: Array.from(groups, ([tag, group]) => ({ name: tag, folders: [], requests: renderRequests(group) })),
        requests: [],
      };
    },
  );
  const firstFolder = folders[0]?.folders[0] ?? folders[0];
  firstFolder?.requests[0]?.model.tags.push(START_TAG);
  return folders;
}
