declare module 'chai/lib/chai/core/assertions.js' {
  const defineAssertions: Chai.ChaiPlugin;
  export default defineAssertions;
}
