import { findNearestNames, KennelError } from '@kennel/bruno-core';
import type { Endpoint } from '../analysis/endpoint.ts';
import type { Step } from '../steps/step.ts';
import { listCapturedVariables } from '../steps/template.ts';
import type { Plan } from './plan-suite.ts';

/** Returns the endpoints that have one of `tags`. */
export function selectByTags(endpoints: Endpoint[], tags: string[]): Endpoint[] {
  const knownTags = new Set(endpoints.flatMap(({ operation }) => operation.tags));
  const unknownTag = tags.find((tag) => !knownTags.has(tag));
  if (unknownTag !== undefined) {
    throw new KennelError('UNKNOWN_TAG', `No operation has the tag "${unknownTag}".`, {
      candidates: findNearestNames(unknownTag, knownTags),
    });
  }
  return endpoints.filter(({ operation }) => tags.length === 0 || operation.tags.some((tag) => tags.includes(tag)));
}

/** Returns `selected` plus the endpoints in `plan` that provide and delete the required resources. */
export function addPrerequisites(selected: Endpoint[], { steps, deletions }: Plan): Set<Endpoint> {
  const providers = new Map(
    steps.toReversed().flatMap((step) => step.captures.map(({ variable }) => [variable, step] as const)),
  );
  const deletionsByCreation = new Map(Array.from(deletions, ([{ origin }, deletion]) => [origin, deletion]));
  const needed = new Set<Step>(steps.filter(({ endpoint, title }) => !title && selected.includes(endpoint)));
  for (const step of needed) {
    const related = [
      ...listCapturedVariables(step.values).map((variable) => providers.get(variable)),
      deletionsByCreation.get(step),
    ];
    for (const other of related) if (other) needed.add(other);
  }
  return new Set([...selected, ...needed.values().map(({ endpoint }) => endpoint)]);
}
