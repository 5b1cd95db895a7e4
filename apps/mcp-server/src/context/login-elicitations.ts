import { setTimeout } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import type { CallOptions, Login } from '@kennel/bruno-engine';
import {
  inputRequired,
  inputResponse,
  type ServerContext as RequestContext,
  type Server,
  UrlElicitationRequiredError,
} from '@modelcontextprotocol/server';
import { ElicitationRequired } from './host-approvals.ts';

const ELICITATION_KEY = 'login';

/** The first protocol version in which a result, not error -32042, carries a URL-mode elicitation. */
const INPUT_REQUIRED_VERSION = '2026-07-28';

/** The maximum wait for the login in one retry of a call. The default client request timeout is 60 s. */
const ROUND_TIMEOUT_MS = 45_000;

interface Attempt {
  loginId: string;
  elicitationId: string;
  url: string;
  message: string;
  completion: Promise<void>;
  hasFailed: boolean;
  controller: AbortController;
}

/** Sends login URLs by URL-mode elicitation. One login runs at a time, because logins may share a callback port. */
export class LoginElicitations {
  #attempt: Attempt | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  createLoginRequester(server: Server, { mcpReq }: RequestContext): CallOptions['requestLogin'] {
    const response = inputResponse(mcpReq.inputResponses, ELICITATION_KEY);
    const isDeclined = response.kind === 'elicit' && response.action !== 'accept';
    const isRetry = (attempt: Attempt | undefined): boolean => attempt?.elicitationId === mcpReq.requestState();

    return async (login) => {
      if (isDeclined && isRetry(this.#attempt)) await this.#cancelAttempt();
      // The call proceeds, and each request that needs the login fails with an error that names `kennel login`.
      if (isDeclined || !login.hasLoopbackCallback) return;

      const attempt = await this.#getAttempt(login);
      const { elicitationId, url, message, completion } = attempt;
      if (!attempt.hasFailed && !isRetry(attempt)) {
        if ((server.getNegotiatedProtocolVersion() ?? INPUT_REQUIRED_VERSION) >= INPUT_REQUIRED_VERSION) {
          const inputRequests = { [ELICITATION_KEY]: inputRequired.elicitUrl({ message, url }) };
          throw new ElicitationRequired(inputRequired({ inputRequests, requestState: elicitationId }));
        }
        const notifyCompletion = server.createElicitationCompletionNotifier(elicitationId);
        // The notification fails if the client has disconnected.
        completion.then(notifyCompletion, notifyCompletion).catch(() => {});
        throw new UrlElicitationRequiredError([{ mode: 'url', message, url, elicitationId }]);
      }

      // `accept` means consent to open the URL, so the login may still be in progress.
      const roundTimeout = setTimeout(ROUND_TIMEOUT_MS, 'pending', { signal: mcpReq.signal, ref: false });
      const outcome = await Promise.race([Promise.allSettled([completion]), roundTimeout]);
      if (outcome === 'pending') throw new ElicitationRequired(inputRequired({ requestState: elicitationId }));
      if (this.#attempt === attempt) this.#attempt = undefined;
      await completion;
    };
  }

  /** Concurrent calls for one login share its attempt. A failed attempt remains until a call has reported its error. */
  #getAttempt(login: Login): Promise<Attempt> {
    const attempt = this.#queue.then(() =>
      this.#attempt?.loginId === login.id ? this.#attempt : this.#startAttempt(login),
    );
    this.#queue = attempt.catch(() => {});
    return attempt;
  }

  async #startAttempt(login: Login): Promise<Attempt> {
    await this.#cancelAttempt();
    const controller = new AbortController();
    const { url, publicUrl = '', completion } = await login.startBrowserFlow({ signal: controller.signal });
    const attempt = {
      loginId: login.id,
      elicitationId: crypto.randomUUID(),
      // The URL must not contain a secret, because a client may expose it to the model.
      url: publicUrl,
      message: `Sign in at ${new URL(url).host} for the collection ${login.collection}.`,
      completion,
      controller,
      hasFailed: false,
    };
    this.#attempt = attempt;
    completion.then(
      () => {
        if (this.#attempt === attempt) this.#attempt = undefined;
      },
      () => {
        attempt.hasFailed = true;
      },
    );
    return attempt;
  }

  /** Resolves after the callback port is released. */
  async #cancelAttempt(): Promise<void> {
    const attempt = this.#attempt;
    this.#attempt = undefined;
    const remedy = 'Repeat the call.';
    attempt?.controller.abort(
      new KennelError('LOGIN_FAILED', 'The login was declined, or replaced by another one', { remedy }),
    );
    await attempt?.completion.catch(() => {});
  }
}
