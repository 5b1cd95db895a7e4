# The scenarios that do not apply to Kennel. The run fails if one of them passes, or if any other fails.
server:
  # Features that Kennel does not offer: completion, subscriptions, prompts, sampling, roots,
  # arguments in headers, resumable streams, log messages, and tool results other than text.
  - completion-complete
  - resources-subscribe
  - resources-unsubscribe
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - input-required-result-non-tool-request
  - tools-call-sampling
  - input-required-result-basic-sampling
  - input-required-result-basic-list-roots
  - http-custom-header-server-validation
  - server-sse-polling
  - tools-call-with-logging
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content

  # They read fixed test:// addresses, and Kennel's resources are kennel:// and bruno://.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read

  # They call a diagnostic tool with a set schema or behaviour, which no request can stand in for.
  # Kennel's own tests cover its progress and its questions to the user, in both protocol eras.
  - json-schema-2020-12
  - tools-call-with-progress
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - input-required-result-basic-elicitation
  - input-required-result-request-state
  - input-required-result-multiple-input-requests
  - input-required-result-multi-round
  - input-required-result-missing-input-response
  - input-required-result-result-type
  - input-required-result-tampered-state
  - input-required-result-capability-check
  - input-required-result-ignore-extra-params
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel
