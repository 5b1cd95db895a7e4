/** The repository's `docs/*.md`, embedded in the bundle by `build/plugins.ts`. */
declare module 'kennel:pages' {
  export const pages: { name: string; text: string }[];
}
