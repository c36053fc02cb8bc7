// A browser leaves the Narrator's SameSite=Strict cookie off a link that is clicked on another site, and off a reload
// of that page. It does send it with any request that this page makes.
const address = location.href;
void fetch(address, { method: "HEAD" }).then(({ status }) => {
  if (status === 401) return;
  // Going to the address that is showing would count as a reload, or would only scroll to its #place.
  history.replaceState(null, "", "?retrying");
  location.replace(address);
});

export {};
