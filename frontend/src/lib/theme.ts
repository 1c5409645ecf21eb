import { stored } from "./storage";

export const THEMES = ["system", "light", "dark"] as const;
export const theme = stored<(typeof THEMES)[number]>("theme", "system");
