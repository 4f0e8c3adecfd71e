/** The outlines of the icons in icons/defaults.json, which the build puts in. */
declare const BUNDLED_ICONS: Record<string, string>;

declare module "*.css";
