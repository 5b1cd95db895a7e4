import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type ContractViolation, createRunner, type RequestResult, type Runner, Session } from '@kennel/bruno-engine';
import { createCollection } from '@kennel/bruno-format';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { createContractValidator } from '../../checks/index.ts';
import type { Endpoint } from '../analysis/endpoint.ts';
import { listUndeletedResources, type Plan, type PlanOptions, planSuite } from '../planner/plan-suite.ts';
import { createEnvironment } from '../render/environment.ts';
import { UPLOAD_FILE } from '../render/renderer.ts';
import type { Executor } from '../steps/executor.ts';
import { isSuccessStatus, type Step } from '../steps/step.ts';
import { type ClientOptions, createCredentialsError, ProbeClient } from './client.ts';
import { describeResource } from './leftovers.ts';
import { removeUnstableSteps, replaySteps } from './replay.ts';
import { summarizeViolations } from './violations.ts';

const MAX_REPLAY_COUNT = 2;

export interface ProbeOptions
  extends Omit<PlanOptions, 'executor'>,
    Omit<ClientOptions, 'runner' | 'collection' | 'environment' | 'validators'> {
  runner?: Runner;
  document: OpenApiDocument;
  baseUrl: string;
}

export interface ProbedPlan {
  plan: Plan;
  requestCount: number;
  leftovers: string[];
  /** The contract violations in the responses to the steps of `plan`. */
  violations: ContractViolation[];
}

/** Plans a suite against a live server, then replays it and retains only the steps that pass again. */
export async function probeSuite(endpoints: Endpoint[], options: ProbeOptions): Promise<ProbedPlan> {
  await using stack = new AsyncDisposableStack();
  const runner = options.runner ?? stack.adopt(createRunner(), (own) => own.close());
  const directory = stack.use(await mkdtempDisposable(join(tmpdir(), 'kennel-probe-')));
  const client = await createClient(directory.path, runner, options);

  const plan = await planSuite(endpoints, { ...options, executor: createExecutor(client) });
  const describeUndeletedResources = (hasSucceeded?: (step: Step) => boolean) =>
    listUndeletedResources(plan, hasSucceeded).map((resource) =>
      describeResource(resource, client.creationResults.get(resource.origin) as RequestResult),
    );
  const leftovers = describeUndeletedResources();
  if (plan.interruption) throw appendUndeletedResources(plan.interruption.error, leftovers);
  const forbiddenCount = plan.unreached
    .values()
    .filter(({ cause }) => cause === 'forbidden')
    .toArray().length;
  if (plan.resources.length === 0 && forbiddenCount > endpoints.length - plan.unreached.size) {
    throw createCredentialsError(options.renderer.credentials.variables);
  }

  for (let replayCount = 0; replayCount < MAX_REPLAY_COUNT; replayCount++) {
    const replay = await replaySteps(plan.steps, client);
    leftovers.push(...describeUndeletedResources((step) => isSuccessStatus(replay.outcomes.get(step)?.status ?? 0)));
    if (replay.interruption) throw appendUndeletedResources(replay.interruption.error, leftovers);
    if (removeUnstableSteps(plan, replay)) break;
  }
  const violations = plan.steps.flatMap((step) => client.violations.get(step) ?? []);
  plan.findings.push(...summarizeViolations(violations));
  return { plan, requestCount: client.requestCount, leftovers, violations };
}

async function createClient(parentDirectory: string, runner: Runner, options: ProbeOptions): Promise<ProbeClient> {
  const environment = createEnvironment(options.renderer.credentials);
  const contents = {
    name: 'probe',
    root: options.renderer.renderSharedSettings(options.baseUrl),
    environments: [environment],
  };
  // The base URL is caller-supplied, so its host is not trusted to receive the operator's secrets.
  const { root } = await createCollection(parentDirectory, contents, { onRootChosen: runner.clearDeclaredHosts });
  await writeFile(join(root, UPLOAD_FILE.path), UPLOAD_FILE.text);
  const validators = [await createContractValidator(options.document, { updateBaseline: true })];
  return new ProbeClient({
    ...options,
    runner,
    validators,
    collection: await runner.open(root),
    environment: environment.name,
  });
}

function createExecutor(client: ProbeClient): Executor {
  const session = new Session();
  return {
    isLive: true,
    execute: async (step, variables) =>
      (await client.send(step, session, variables)) ?? {
        status: 0,
        message: 'A variable has no value.',
        failedAssertions: [],
      },
  };
}

function appendUndeletedResources(error: unknown, leftovers: string[]): unknown {
  if (!(error instanceof KennelError) || leftovers.length === 0) return error;
  return new KennelError(
    error.code,
    `${error.message} These were created and could not be deleted: ${leftovers.join('; ')}`,
    { remedy: error.remedy, cause: error },
  );
}
