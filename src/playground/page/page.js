// Shows what the server sends, and sends what is typed or tapped. It knows nothing of any game, and
// builds every node from text, so that nothing a person types can become markup.

const $ = (id) => document.getElementById(id);
const RETRY_AFTER = 1000;
const THREAD_NOTICE = /^🧵 <#\d+>$/;
const MOST_THREADS_UNFOLDED = 3;

let room = { revision: -1, people: [], roles: [], channels: [], messages: [], phrases: {} };
let looking = new AbortController();
// Who is looking, and where. It outlasts a reload, and each tab has its own.
const view = {
  user: 1,
  channel: 0,
  language: navigator.language.startsWith("ja") ? "ja" : "en",
  ...JSON.parse(sessionStorage.getItem("view")),
};
// The person's own last action, until its answer has been shown.
let awaited = null;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Each channel is a step in the browser's history, so that Back leaves a thread and not the site.
function openChannel(channel) {
  if (channel !== view.channel) history.pushState({ channel }, "");
  change({ channel });
}

function change(to) {
  $("problem").textContent = "";
  sessionStorage.setItem("view", JSON.stringify(Object.assign(view, to)));
  awaited = null;
  watch();
  suggest();
}

async function send(route, submission) {
  const body = JSON.stringify({ ...view, ...submission });
  const answer = await fetch(route, { method: "POST", headers: { "content-type": "application/json" }, body });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

// Sends a command or a tap, shows what was wrong with it, and says whether it went through.
async function act(route, submission) {
  awaited = { after: room.revision, panel: submission.panel };
  const problem = await send(route, submission).catch(() => room.phrases.unsent);
  $("problem").textContent = problem ?? "";
  if (problem) awaited = null;
  return !problem;
}

// The part of Discord's Markdown that the bot writes.
const MARKUP = /\\([^A-Za-z0-9\s])|```\n([^]*?)\n```|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|<(@&|@|#)(\d+)>|<t:(\d+):(\w)>|^#+ (.*)$|^-# (.*)$/gm;

function when(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(view.language, { dateStyle: "medium", timeStyle: "short" });
  const ahead = seconds - Date.now() / 1000;
  const [size, unit] = [[86400, "day"], [3600, "hour"], [60, "minute"]].find(([size]) => Math.abs(ahead) >= size) ?? [1, "second"];
  return new Intl.RelativeTimeFormat(view.language).format(Math.round(ahead / size), unit);
}

function format(text) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, escaped, block, code, bold, sigil, id, seconds, style, heading, subtext] = match;
    nodes.push(text.slice(done, match.index));
    done = match.index + whole.length;
    const named = { "@": room.people, "@&": room.roles, "#": room.channels }[sigil]?.find((entry) => entry.id === Number(id));
    if (escaped) nodes.push(escaped);
    else if (block ?? code) nodes.push(element("code", {}, block ?? code));
    else if (bold) nodes.push(element("b", {}, ...format(bold)));
    else if (sigil === "#") nodes.push(element("a", { href: "#", onclick: () => (openChannel(Number(id)), false) }, `#${named?.name ?? id}`));
    else if (sigil) nodes.push(element("mark", {}, "@" + (named?.name ?? id)));
    else if (seconds) nodes.push(element("mark", { className: style === "R" ? "countdown" : "", seconds }, when(seconds, style)));
    else if (subtext) nodes.push(element("small", {}, ...format(subtext)));
    else nodes.push(element("span", { className: "heading" }, ...format(heading ?? "")));
  }
  return [...nodes, text.slice(done)];
}

function drawRow({ buttons, menu, people }, tap) {
  const button = ({ id, link, label, tone, enabled }) => {
    const onclick = () => (link ? openChannel(link.channel) : tap(id));
    return element("button", { className: tone, disabled: !enabled, onclick }, link ? `${label} ↗` : label);
  };
  const select = (title, options, choose) =>
    element(
      "select",
      { ariaLabel: title, onchange: ({ target }) => choose(target.value).then(() => (target.selectedIndex = 0)) },
      element("option", { disabled: true, selected: true }, title),
      ...options.map(({ label, value }) => element("option", { value }, label)),
    );
  const everyone = room.people.map(({ id, name }) => ({ label: name, value: id }));
  const list = () =>
    menu ? select(menu.title, menu.options, tap) : select(people.title, everyone, (id) => tap(people.id, Number(id)));
  return element("div", { className: "row" }, ...(buttons?.map(button) ?? [list()]));
}

function drawFile({ name, alt, size }, address) {
  if (!size) return element("a", { className: "download", href: address, download: name }, name);
  const picture = element("img", { src: address, alt });
  picture.style.setProperty("--shape", size[0] / size[1]);
  return element("a", { href: address, target: "_blank" }, picture);
}

// Makes one message of each run of new threads. A league opens dozens, which would bury its card.
function joinThreads(messages) {
  const joined = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (!THREAD_NOTICE.test(message.text)) joined.push(message);
    else if (!last?.threads) joined.push({ ...message, threads: 1 });
    else Object.assign(last, { revision: message.revision, text: `${last.text}\n${message.text}`, threads: last.threads + 1 });
  }
  return joined;
}

function drawMessage({ id, revision, text, files, rows, pinged, silent, private: isPrivate, threads }) {
  const tap = (control, person) => act("/tap", { text: control, person, panel: isPrivate ? id : null });
  const article = element("article", { className: isPrivate ? "private" : pinged ? "pinged" : "", message: id, revision });
  const words = element("p", {}, pinged ? (silent ? "🔕 " : "🔔 ") : "", ...format(text));
  article.append(threads > MOST_THREADS_UNFOLDED ? element("details", {}, element("summary", {}, `🧵 × ${threads}`), words) : words);
  article.append(...files.map((file, index) => drawFile(file, `/files/${id}?index=${index}&revision=${revision}`)));
  article.append(...rows.map((row) => drawRow(row, tap)));
  if (isPrivate) article.append(element("small", {}, room.phrases.private));
  return article;
}

// The options are left alone while they are the same, so that an open list stays open.
function fill(select, entries, label, chosen) {
  const labels = entries.map(label);
  if (labels.join() !== [...select.options].map((option) => option.textContent).join()) {
    select.replaceChildren(...entries.map(({ id }, index) => element("option", { value: id }, labels[index])));
  }
  select.value = chosen;
}

function drawFrame() {
  document.documentElement.lang = $("language").value = view.language;
  for (const node of document.querySelectorAll("[data-phrase]")) node.replaceChildren(...format(room.phrases[node.dataset.phrase]));
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = node.title = room.phrases[node.dataset.label];
  $("line").placeholder = room.phrases.placeholder;
  $("welcome").hidden = view.channel !== 0;
}

// A message opens at its start. If it is mostly a picture and buttons, it goes on until the last button is in sight.
function scrollTopFor(article) {
  const rows = [...article.querySelectorAll(".row")];
  const lastRow = rows.at(-1);
  const height = $("scroller").clientHeight;
  const isForReading = rows.length < 3 && article.firstChild.offsetHeight > height / 2;
  if (!lastRow || isForReading) return article.offsetTop;
  return Math.max(article.offsetTop, lastRow.offsetTop + lastRow.offsetHeight + 4 - height);
}

// Shows the answer to the person's own action. Otherwise it follows new messages, unless
// they have scrolled back.
function scroll(nodes, before, wasFollowing) {
  const isAnswer = (node) => node.revision > awaited.after && (node.message === awaited.panel || node.message > awaited.after);
  const answer = awaited && nodes.find(isAnswer);
  const newest = nodes.at(-1);
  const target = answer || (wasFollowing && newest?.message !== before?.message && newest);
  if (answer) awaited = null;
  if (target) $("scroller").scrollTop = scrollTopFor(target);
}

function draw(isFresh) {
  if (!room.channels.some(({ id }) => id === view.channel)) view.channel = 0;
  if (isFresh) drawFrame();
  fill($("user"), room.people, ({ name }) => `👤 ${name}`, view.user);
  fill($("channel"), room.channels, ({ id, name }) => (id < 0 ? name : `#${name}`), view.channel);

  const old = [...$("messages").children];
  const newest = isFresh ? null : old.at(-1);
  const wasFollowing = !newest || newest.offsetTop < $("scroller").scrollTop + $("scroller").clientHeight;
  // A message is drawn again only if it has changed, so that its picture and menus stay put.
  const drawn = new Map(isFresh ? [] : old.map((node) => [node.revision, node]));
  const here = joinThreads(room.messages.filter((message) => message.channel === view.channel));
  const nodes = here.map((message) => drawn.get(message.revision) ?? drawMessage(message));
  for (const node of old) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => node.isConnected || $("messages").insertBefore(node, $("messages").children[index] ?? null));
  scroll(nodes, newest, wasFollowing);
}

async function watch() {
  looking.abort();
  const { signal } = (looking = new AbortController());
  let seen = -1;
  while (!signal.aborted) {
    try {
      const answer = await fetch(`/room?${new URLSearchParams({ ...view, seen })}`, { signal });
      room = await answer.json();
      $("offline").hidden = true;
      draw(seen === -1);
      seen = room.revision;
    } catch {
      if (signal.aborted) return;
      Object.assign($("offline"), { hidden: false, textContent: room.phrases.offline ?? "…" });
      seen = -1;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

async function suggest() {
  const text = $("line").value;
  $("file").hidden = !/\s(record|棋譜|seeds|シード|file|ファイル)\s*[:：]/i.test(text);
  const choices = text ? await send("/suggest", { text }).catch(() => []) : [];
  if (text !== $("line").value) return;
  const take = (value) => {
    $("line").value = value;
    $("line").focus();
    suggest();
  };
  $("suggestions").replaceChildren(...choices.map(({ label, value }) => element("li", {}, element("button", { onclick: () => take(value) }, label))));
}

$("line").oninput = () => {
  $("problem").textContent = "";
  suggest();
};
$("line").onkeydown = (event) => {
  const first = $("suggestions").querySelector("button");
  if (event.isComposing || !first) return;
  // Tab finishes a word that has been begun, and otherwise leaves the box as usual.
  if (event.key === "Tab" && !event.shiftKey && /\S$/.test($("line").value)) first.click();
  else if (event.key === "ArrowUp") first.focus();
  else if (event.key === "Escape") $("suggestions").replaceChildren();
  else return;
  event.preventDefault();
};
$("box").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("line").value;
  if (!text.trim()) return;
  $("line").value = "";
  $("suggestions").replaceChildren();
  // One byte past the limit is enough for the bot to refuse it.
  const chosen = $("file").hidden ? null : $("file").files[0]?.slice(0, 2 ** 20 + 1);
  const file = chosen ? [...new Uint8Array(await chosen.arrayBuffer())] : null;
  if (!(await act("/run", { text, file }))) $("line").value ||= text;
  suggest();
};
$("user").onchange = ({ target }) => change({ user: Number(target.value) });
$("channel").onchange = ({ target }) => openChannel(Number(target.value));
$("language").onchange = ({ target }) => change({ language: target.value });
history.replaceState({ channel: view.channel }, "");
onpopstate = ({ state }) => change({ channel: state?.channel ?? 0 });
setInterval(() => {
  for (const node of document.querySelectorAll(".countdown")) node.textContent = when(node.seconds, "R");
}, 1000);
watch();
