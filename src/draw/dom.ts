/** A browser's class, by name. Public types use this so that a project without the DOM's types compiles. */
export type Dom<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : never;
