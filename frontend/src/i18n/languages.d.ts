/** Made by catalogues.mjs from the files in messages/. */
declare module "virtual:languages" {
  export interface Language {
    tag: string;
    /** What the language calls itself. */
    name: string;
    /** Its compiled catalogue, relative to the bundle. */
    url: string;
    /** The two messages that are shown when no catalogue can be loaded. */
    offline: string;
    reload: string;
  }
  const languages: Language[];
  export default languages;
}
