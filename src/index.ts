export * from "./core/index.ts";
export * from "./draw/index.ts";
export * from "./formats/index.ts";
export * from "./generator/index.ts";
export * from "./play/index.ts";
export * from "./review/index.ts";
export * from "./solver/index.ts";
