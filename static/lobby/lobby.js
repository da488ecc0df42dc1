// Back may bring a page out of the browser's memory, with games as they were when it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.replace(location.pathname + location.search);
});

// The server knows only UTC, so the browser puts times into its own zone.
for (const time of document.querySelectorAll("time[datetime]")) {
  const started = new Date(time.dateTime);
  time.textContent = started.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
