import { effect } from "@preact/signals";
import { render } from "preact";
import { startGuard } from "./lib/guard";
import "./main.css";
import { startPersistence } from "./account/persistence";
import { App } from "./app/App";
import { Fault } from "./app/Fault";
import { language } from "./i18n";
import { startLanguages, wantedLanguage } from "./i18n/loading";
import { startInbox } from "./inbox/connection";
import { startPush } from "./inbox/push";
import { startRouter } from "./lib/router";
import { theme } from "./lib/theme";
import { startUsher } from "./tournaments/usher";

const html = document.documentElement;
const root = document.getElementById("app") as HTMLElement;

effect(() => {
  html.dataset.theme = theme.value;
});
// Nothing is drawn before its catalogue arrives, so no other language shows first.
startLanguages().then(
  () => {
    effect(() => {
      html.lang = language.value;
    });
    startGuard();
    startRouter();
    startInbox();
    startPush();
    startUsher();
    startPersistence();
    render(<App />, root);
  },
  () => {
    const { tag, offline, reload } = wantedLanguage();
    html.lang = tag;
    addEventListener("online", () => location.reload());
    render(<Fault message={offline} reload={reload} />, root);
  },
);
