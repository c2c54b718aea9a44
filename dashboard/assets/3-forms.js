// Talking to the server and moving between pages. Not part of the offline report.
(() => {
  const { el, toast, widget } = Hanabi;

  // Resolves to the answer, or to null once the reason for a refusal has been shown.
  async function post(route, body) {
    try {
      const raw = body instanceof Blob;
      const reply = await fetch(`/_api/${route}`, { method: "POST", body: raw ? body : JSON.stringify(body) });
      const isJson = reply.headers.get("Content-Type")?.includes("json");
      const answer = isJson ? await reply.json() : { error: reply.status === 403 ? await reply.text() : "The server could not do that." };
      if (!answer.error) return answer;
      toast(answer.error, true);
    } catch {
      toast("The server cannot be reached, so that was not saved. Is hanabi-review still running?", true);
    }
    return null;
  }

  const refresh = () => dash_clientside.set_props("refresh", { data: Date.now() });

  function go(address, keepScroll = false) {
    history.pushState({}, "", address);
    dispatchEvent(new CustomEvent("_dashprivate_pushstate"));
    if (!keepScroll) scrollTo(0, 0);
  }

  function fieldsOf(source) {
    const fields = JSON.parse(source.dataset.body);
    for (const [name, value] of source.matches("form") ? new FormData(source) : []) {
      if (name.endsWith("[]")) (fields[name.slice(0, -2)] ??= []).push(value);
      else fields[name] = value;
    }
    return fields;
  }

  async function send(source) {
    if (source.ariaBusy || (source.dataset.confirm && !confirm(source.dataset.confirm))) return;
    source.ariaBusy = "true";
    const answer = await post(source.dataset.post, fieldsOf(source));
    source.ariaBusy = null;
    if (!answer) return;
    if (answer.done) toast(answer.done);
    if (answer.go) go(answer.go);
    else refresh();
  }

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.post) send(event.target);
  });

  function applyTheme() {
    document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
  }
  applyTheme();

  document.addEventListener("click", (event) => {
    const source = event.target.closest("button[data-post], button[data-theme]");
    if (source?.dataset.post) send(source);
    else if (source) {
      localStorage.setItem("theme", source.dataset.theme);
      applyTheme();
    }
  });

  let refocus = null;
  document.addEventListener("change", (event) => {
    const form = event.target.closest("form[data-filter]");
    if (!form) return;
    const query = new URLSearchParams(Object.entries(fieldsOf(form)).filter(([, value]) => value));
    refocus = event.target;
    go(`${form.dataset.filter}?${query}`, true);
  });

  // A page is drawn anew when a filter changes; the keyboard should not lose its place.
  new MutationObserver(() => {
    const heading = document.querySelector("h1")?.textContent;
    const title = heading ? `${heading} · Hanabi Review` : "Hanabi Review";
    if (document.title !== title) document.title = title;
    if (refocus && !refocus.isConnected && document.getElementById(refocus.id)) {
      document.getElementById(refocus.id).focus({ preventScroll: true });
      refocus = null;
    }
  }).observe(document.body, { childList: true, subtree: true });

  widget("input", (root, attributes) => root.append(el("input", { autocomplete: "off", ...attributes })));

  (window.dash_clientside ??= {}).hanabi = {
    followPoint() {
      const address = dash_clientside.callback_context.triggered[0]?.value?.points?.[0]?.customdata;
      if (address?.startsWith("#")) Hanabi.jump(address);
      else if (address) go(address);
    },
  };

  Object.assign(Hanabi, { post, refresh, go });
})();
