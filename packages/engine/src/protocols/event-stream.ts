import { createRequire } from 'node:module';
import type { BodyWatcher, HttpRequest, HttpResponse } from '@kennel/bruno-transports';
import type { ServerEvent } from '../results.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { resolveStreamBounds } from './bounds.ts';
import { expectStopReason, type ProtocolOutcome, toScriptStopFields } from './outcome.ts';
import type { ProtocolSettings } from './protocol.ts';
import { StreamLimiter } from './stream-limiter.ts';

// Loaded on use, and synchronously, because the first chunk can arrive before an import resolves.
const loadParser = (): typeof import('eventsource-parser') => createRequire(import.meta.url)('eventsource-parser');

/** As the HTML standard requires, an `id` applies to each later event until another replaces it. */
function parseEvents(text: string): ServerEvent[] {
  const events: ServerEvent[] = [];
  let lastEventId: string | undefined;
  loadParser()
    .createParser({
      onId(id) {
        lastEventId = id;
      },
      onEvent: ({ event = 'message', data }) => events.push({ event, id: lastEventId, data }),
    })
    .feed(text);
  return events;
}

type ReaderSettings = Pick<ProtocolSettings, 'transport' | 'stream' | 'timeoutMs' | 'signal'>;

/** Stops a `text/event-stream` response at the stream bounds. Other responses are not affected. */
export class EventStreamReader {
  readonly #request: InterpolatedRequest;
  readonly #settings: ReaderSettings;
  #limiter: StreamLimiter | undefined;
  #failure: Error | undefined;

  constructor(request: InterpolatedRequest, settings: ReaderSettings) {
    this.#request = request;
    this.#settings = settings;
  }

  async sendRequest(httpRequest: HttpRequest): Promise<HttpResponse> {
    this.#limiter = undefined;
    this.#failure = undefined;
    try {
      return await this.#settings.transport.send({ ...httpRequest, createBodyWatcher: this.#createBodyWatcher });
    } finally {
      this.#stopLimiter();
    }
  }

  /** Returns `undefined` if the last response was not an event stream. */
  interpretEvents(text: string, warnings: WarningCollector): ProtocolOutcome | undefined {
    if (!this.#limiter) return undefined;
    const { stopState } = this.#limiter;
    const { stopReason } = stopState;
    const events = parseEvents(text);
    if (stopReason === 'count') events.splice(resolveStreamBounds(this.#request, this.#settings).maxMessages);

    const outcome: ProtocolOutcome = {
      detail: { kind: 'events', events, ...stopState },
      extras: { events, ...toScriptStopFields(stopState) },
    };
    if (stopReason === 'error') {
      const error = `${this.#failure?.message}.`;
      outcome.fault = { description: 'The event stream does not break', error, expectedBy: expectStopReason('error') };
    } else if (stopReason !== 'closed') {
      warnings.addBruDifference(`the event stream was stopped (${stopReason}), where bru waits for its end`);
    }
    return outcome;
  }

  #stopLimiter(): void {
    this.#limiter?.stopStream('closed');
  }

  readonly #createBodyWatcher = (headers: HttpResponse['headers']): BodyWatcher | undefined => {
    if (!/^text\/event-stream/i.test(String(headers['content-type']))) return undefined;
    const limiter = new StreamLimiter(resolveStreamBounds(this.#request, this.#settings), this.#settings.signal);
    this.#limiter = limiter;
    // In a compressed stream `counter` finds no events, so only the other bounds apply.
    const counter = loadParser().createParser({ onEvent: () => limiter.recordReceivedData(0, 1) });
    return {
      onData(chunk) {
        counter.feed(chunk.toString('latin1'));
        limiter.recordReceivedData(chunk.length, 0);
      },
      onError: (error) => {
        this.#failure ??= error;
        limiter.stopStream('error');
      },
      stopped: limiter.stopped,
    };
  };
}
