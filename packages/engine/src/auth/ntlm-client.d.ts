// The package has no types. Its entry point adds an HTTP client to these three functions.
declare module '@ewsjs/ntlm-client/lib/ntlm.js' {
  interface ServerChallenge {
    challenge: Buffer;
  }

  const messages: {
    createType1Message(workstation: string | undefined, domain: string): string;
    decodeType2Message(base64: string): ServerChallenge;
    createType3Message(
      challenge: ServerChallenge,
      username: string,
      password: string,
      workstation: string | undefined,
      domain: string,
    ): string;
  };
  export default messages;
}
