// Browsers allow a service worker only over HTTPS or on localhost. Elsewhere the site stays online.

navigator.serviceWorker?.register(new URL("../../offline.js", import.meta.url)).catch(console.warn);
