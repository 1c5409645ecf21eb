// Shows pushes, and opens the table on a tap. It caches nothing and sees no request.
// frontend/views.py serves it, with ICON defined first.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, lang, game, url } = event.data.json();
  // One notification for each game: a later one replaces it, and rings again.
  const options = { body, lang, icon: ICON, tag: game, renotify: true, data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function open(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = tabs.find((tab) => new URL(tab.url).pathname === url);
  await (atTable ? atTable.focus() : self.clients.openWindow(url));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.url));
});
