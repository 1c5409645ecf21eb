import { path } from "../lib/router";
import "./tabs.css";

export type Tab = [address: string, label: string];

/** Links between pages that belong together. Four fit in a row on the narrowest phone. */
export function Tabs({ label, links }: { label: string; links: Tab[] }) {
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
