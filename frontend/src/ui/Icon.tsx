const PATHS = {
  arrow: "M5 12h14m-6-6 6 6-6 6",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 3.5h4",
  bulb: "M9 18h6m-5 3h4M8.5 14.5a6 6 0 1 1 7 0l-.5 1H9z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  crown: "m3 7 5 5 4-7 4 7 5-5-2 12H5z",
  download: "M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  first: "M7 6v12m10-12-6 6 6 6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18zM3 12h18",
  hash: "M5 9h15M4 15h15M10 4 8 20m8-16-2 16",
  heart: "M12 22C-6 10 4-2 12 6c8-8 18 4 0 16z",
  hush: "M4 5h16v11H11l-4 4v-4H4zm5.5 3 5 5m0-5-5 5",
  last: "M17 6v12M7 6l6 6-6 6",
  lightning: "M13 3 5 13.5h6L10 21l9-11h-6.5z",
  link: "M10 7h-3a5 5 0 0 0 0 10h3m4-10h3a5 5 0 0 1 0 10h-3m-6-5h8",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zm12 0 5 5m0-5-5 5",
  next: "m9 6 6 6-6 6",
  pause: "M8 5v14m8-14v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0m1-13.5a3 3 0 0 1 0 5m2 4.5c2 .6 3 2 3 4",
  phone: "M7 3h10v18H7zm4 14.5h2M3.5 9 2 12l1.5 3m17-6 1.5 3-1.5 3",
  play: "M7 5v14l12-7z",
  previous: "m15 6-6 6 6 6",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shield: "m12 3 8 3c0 8-2 12-8 15-6-3-8-7-8-15zm-3.5 8.5L11 14l4.5-4.5",
  skip: "M4 6v12l8-6zm9 0v12l8-6z",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  star: "m12 3.5 2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
  talk: "M4 5h16v11H11l-4 4v-4H4zm4 4h8m-8 3h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
