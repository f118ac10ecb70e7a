// Showing, printing and saving the documents that the server made.

import { $, make } from "./common.js";

export const blobOf = (base64, name) =>
  new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], {
    type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream",
  });

/** Swap in a reply's pages once they are decoded, so that nothing flickers or scrolls. */
export async function showPages({ pages, page_count: count }) {
  const images = pages.map(({ png, width, height, text }, index) =>
    make("img", {
      src: `data:image/png;base64,${png}`,
      width,
      height,
      alt: `Page ${index + 1}. ${text}`,
    }),
  );
  await Promise.allSettled(images.map((image) => image.decode()));
  const rest =
    count > pages.length ? [make("p", {}, `The first ${pages.length} of ${count} pages.`)] : [];
  $("#pages").replaceChildren(...images, ...rest);
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Open the print dialog on the PDF itself. Returns false if it could only be saved. */
export function print(blob, name) {
  if (!navigator.pdfViewerEnabled) {
    save(blob, name);
    return false;
  }
  const old = $(".printing");
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  const frame = make("iframe", { className: "printing", title: name, tabIndex: -1 });
  frame.addEventListener("load", () => frame.contentWindow.print());
  frame.src = URL.createObjectURL(blob);
  document.body.append(frame);
  return true;
}

/** Makes the buttons marked data-print and data-save work. `fetchFiles` gives [files, prefix]. */
export function onOutput(fetchFiles) {
  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-print], [data-save]");
    const found = button && (await fetchFiles());
    if (!found) return;
    const [files, prefix] = found;
    const file = button.dataset.print ?? button.dataset.save;
    // A notebook finds its data by file name, so handouts keep theirs.
    const name = button.closest("#handouts") ? file : `${prefix} ${file}`;
    const printing = (button.dataset.print ? print : save)(blobOf(files[file], file), name);
    $("#status").textContent = printing
      ? "The print dialog is opening. If it does not, use Download."
      : `Downloaded ${name}.`;
  });
}

/** The paper that was last chosen on any page. */
export function rememberPaper() {
  for (const radio of document.getElementsByName("paper")) {
    if (radio.value === localStorage.getItem("paper")) radio.checked = true;
    radio.addEventListener("change", () => localStorage.setItem("paper", radio.value));
  }
}

export const chosen = (name) => $(`[name=${name}]:checked`).value;
