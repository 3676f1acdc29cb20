// go-app panics on an address with a stray percent sign, which a cut-off link can have.
function mendAddress() {
  const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.href) history.replaceState(history.state, "", mended);
}

mendAddress();
addEventListener("popstate", mendAddress);
