// A run that is too long for a link cannot be refreshed, so its form is sent again.
const RETRY_MS = 2000;

setTimeout(() => document.querySelector(".waiting form")?.submit(), RETRY_MS);
