// What is chosen, dropped or pasted anywhere on the Games page becomes an offer. See pages/upload.py.
(() => {
  const takesUploads = () => document.getElementById("chosen-files") !== null;

  function send(offer) {
    if (document.querySelector(".uploading")) Hanabi.toast("Other files are still being read. Add these again in a moment.", true);
    else Hanabi.tell("offer", offer);
  }

  function offerText(text) {
    if (!text.trim()) return;
    if (!Hanabi.pasted.text()) Hanabi.pasted.write(text);
    send({ text });
  }

  // The server would refuse the whole of a request that is too large, so the excess is kept back.
  function offerFiles(contents, names, limit) {
    const offer = { files: [], too_large: [] };
    let room = (limit * 4) / 3;
    for (const [n, address] of (contents ?? []).entries()) {
      // The browser gives no address for a file that is too large for a string.
      const base64 = address && (address.split(";base64,")[1] ?? "");
      if (!address || base64.length > room) offer.too_large.push(names[n]);
      else {
        offer.files.push({ name: names[n], base64 });
        room -= base64.length;
      }
    }
    if (contents) send(offer);
    return null; // so that the same files can be chosen again
  }

  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  const isForPage = (event) => takesUploads() && !event.target.closest?.("input, textarea");
  const dragging = (on) => document.body.classList.toggle("dragging", on);
  document.addEventListener("dragenter", (event) => dragging(holdsFiles(event)), true);
  document.addEventListener("mousemove", () => dragging(false)); // there are none during a drag
  document.addEventListener("dragover", (event) => isForPage(event) && event.preventDefault());
  document.addEventListener(
    "drop",
    (event) => {
      dragging(false);
      if (!isForPage(event)) return;
      event.preventDefault();
      if (!holdsFiles(event)) offerText(event.dataTransfer.getData("text"));
    },
    true,
  );
  document.addEventListener("paste", (event) => isForPage(event) && offerText(event.clipboardData.getData("text")));

  Object.assign(dash_clientside.hanabi, { offerFiles, offerText: () => offerText(Hanabi.pasted.text()) });
})();
