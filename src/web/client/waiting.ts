const TRY_EVERY = 3000;

setInterval(async () => {
  if ((await fetch(location.href, { method: "HEAD" }).catch(() => undefined))?.ok) location.reload();
}, TRY_EVERY);

export {};
