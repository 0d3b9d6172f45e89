/** The build lists the files of data that it has put beside the loader: see tools/build/lazy.ts. */
declare module 'golf-games:data-files' {
  export interface DataFile {
    /** From any file of the loader's folder. */
    address: string;
    /** The `import()` of that address, written out so that a site's own bundler can follow it. */
    load(): Promise<unknown>;
  }

  /** By names such as `locale-es`, `words-es` and `words-en-rare`. */
  export const DATA_FILES: Map<string, DataFile>;
}
