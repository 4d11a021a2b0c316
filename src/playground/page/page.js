// Shows what the server sends, and sends what is typed or tapped. It knows nothing of any game, and
// builds every node from text, so that nothing a person types can become markup.

const $ = (id) => document.getElementById(id);
let room = { revision: -1, people: [], channels: [], messages: [], phrases: {} };
let looking = new AbortController();

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const asker = () => ({ user: Number($("user").value || 1), language: $("language").value });

async function send(route, deed) {
  const body = JSON.stringify({ ...asker(), channel: Number($("channel").value), ...deed });
  return (await fetch(route, { method: "POST", headers: { "content-type": "application/json" }, body })).json();
}

// The part of Discord's Markdown that the bot writes.
const MARKUP = /\\([^\w\s])|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|<([@#])(\d+)>|<t:(\d+):(\w)>|^#+ (.*)$/gm;

function when(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(asker().language, { dateStyle: "medium", timeStyle: "short" });
  const ahead = seconds - Date.now() / 1000;
  const [size, unit] = [[86400, "day"], [3600, "hour"], [60, "minute"]].find(([size]) => Math.abs(ahead) >= size) ?? [1, "second"];
  return new Intl.RelativeTimeFormat(asker().language).format(Math.round(ahead / size), unit);
}

function format(text) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, escaped, code, bold, sigil, id, seconds, style, heading] = match;
    nodes.push(text.slice(done, match.index));
    done = match.index + whole.length;
    const named = (sigil === "@" ? room.people : room.channels).find((entry) => entry.id === Number(id));
    if (escaped) nodes.push(escaped);
    else if (code) nodes.push(element("code", {}, code));
    else if (bold) nodes.push(element("b", {}, ...format(bold)));
    else if (sigil === "#") nodes.push(element("a", { href: "#", onclick: () => watch(($("channel").value = id)) }, `#${named?.name ?? id}`));
    else if (sigil) nodes.push(element("mark", {}, sigil + (named?.name ?? id)));
    else if (seconds) nodes.push(element("mark", {}, when(seconds, style)));
    else nodes.push(element("span", { className: "heading" }, ...format(heading)));
  }
  return [...nodes, text.slice(done)];
}

function drawRow({ buttons, menu }, tap) {
  const button = ({ id, label, tone, enabled }) =>
    element("button", { className: tone, disabled: !enabled, onclick: () => tap(id) }, label);
  const select = ({ title, options }) =>
    element(
      "select",
      { ariaLabel: title, onchange: (event) => tap(event.target.value) },
      element("option", { disabled: true, selected: true }, title),
      ...options.map(({ label, value }) => element("option", { value }, label)),
    );
  return element("div", { className: "row" }, ...(buttons?.map(button) ?? [select(menu)]));
}

function drawMessage({ id, revision, text, file, rows, pinged, private: isPrivate }) {
  const tap = (control) => send("/tap", { text: control, panel: isPrivate ? id : null });
  const address = `/files/${id}?revision=${revision}`;
  const article = element("article", { className: isPrivate ? "private" : pinged ? "pinged" : "" });
  article.append(element("p", {}, ...format(text)));
  if (file?.alt) article.append(element("a", { href: address, target: "_blank" }, element("img", { src: address, alt: file.alt })));
  else if (file) article.append(element("a", { href: address, download: file.name }, file.name));
  article.append(...rows.map((row) => drawRow(row, tap)));
  if (isPrivate) article.append(element("small", {}, room.phrases.private));
  return article;
}

function fill(select, entries, prefix) {
  if (select.length !== entries.length || room.fresh) {
    const chosen = select.value;
    select.replaceChildren(...entries.map(({ id, name }) => element("option", { value: id }, prefix + name)));
    if (chosen) select.value = chosen;
  }
}

function draw() {
  document.documentElement.lang = asker().language;
  for (const node of document.querySelectorAll("[data-phrase]")) node.replaceChildren(...format(room.phrases[node.dataset.phrase]));
  $("line").placeholder = $("line").ariaLabel = room.phrases.placeholder;
  fill($("user"), room.people, "");
  fill($("channel"), room.channels, "#");
  // A message is drawn again only if it has changed, so that its picture and menus stay put.
  const drawn = new Map(room.fresh ? [] : [...$("messages").children].map((node) => [node.revision, node]));
  const here = room.messages.filter((message) => message.channel === Number($("channel").value));
  const nodes = here.map((message) => drawn.get(message.revision) ?? Object.assign(drawMessage(message), { revision: message.revision }));
  for (const node of [...$("messages").children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => node.isConnected || $("messages").insertBefore(node, $("messages").children[index] ?? null));
}

async function watch() {
  looking.abort();
  const { signal } = (looking = new AbortController());
  try {
    for (let seen = -1; ; seen = room.revision) {
      const answer = await fetch(`/room?${new URLSearchParams({ ...asker(), seen })}`, { signal });
      room = { ...(await answer.json()), fresh: seen === -1 };
      draw();
    }
  } catch {
    if (!signal.aborted) $("problem").textContent = room.phrases.offline;
  }
}

async function suggest() {
  const text = $("line").value;
  $("file").hidden = !/ (record|棋譜):/.test(text);
  const choices = text ? await send("/suggest", { text }) : [];
  if (text !== $("line").value) return;
  const take = (value) => {
    $("line").value = value;
    $("line").focus();
    suggest();
  };
  $("suggestions").replaceChildren(...choices.map(({ label, value }) => element("li", {}, element("button", { onclick: () => take(value) }, label))));
}

$("line").oninput = suggest;
$("line").onkeydown = (event) => {
  const first = $("suggestions").querySelector("button");
  if (event.key === "Tab" && first) {
    event.preventDefault();
    first.click();
  }
};
$("box").onsubmit = async (event) => {
  event.preventDefault();
  // One byte past the limit is enough for the bot to refuse it.
  const chosen = $("file").hidden ? null : $("file").files[0]?.slice(0, 2 ** 20 + 1);
  const file = chosen ? [...new Uint8Array(await chosen.arrayBuffer())] : null;
  const text = $("line").value;
  $("line").value = "";
  const problem = await send("/run", { text, file });
  $("problem").textContent = problem ?? "";
  if (problem) $("line").value = text;
  suggest();
};
for (const id of ["user", "language", "channel"]) $(id).onchange = watch;
if (navigator.language.startsWith("ja")) $("language").value = "ja";
watch();
