import { path } from "../lib/router";
import "./tabs.css";

/** Links between pages that belong together, each an address and its label. */
export function Tabs({ label, links }: { label: string; links: string[][] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(([href, text]) => (
        <a key={href} href={href} aria-current={path.value === href ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
