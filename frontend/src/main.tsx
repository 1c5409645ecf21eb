import { effect } from "@preact/signals";
import { render } from "preact";
import "./styles/index.css";
import { App } from "./App";
import { language } from "./i18n";
import { startRouter } from "./lib/router";
import { theme } from "./lib/theme";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
startRouter();
render(<App />, document.getElementById("app") as HTMLElement);
