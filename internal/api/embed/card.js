// <countersign-card> shows one proposal inside a host's page, and takes the answer.
// It builds its page from nodes alone, so no text is ever read as markup.
(() => {
  "use strict";
  const server = new URL("v1/embedded/", document.currentScript.src);
  const style = new CSSStyleSheet();
  style.replaceSync("card.css"); // the server puts that file's text here
  const lookEvery = 2000;
  const live = ["pending", "approved", "executing", "unknown"];
  const marker = /(⟨[^⟨⟩\n]{1,30}⟩)/;

  function el(tag, attributes, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.flat(Infinity).filter(Boolean));
    return node;
  }

  // text highlights where the server has written out a character that cannot be seen.
  const text = (tag, kind, words) =>
    words && el(tag, { class: `text ${kind}` }, words.split(marker).map((piece, i) => (i % 2 ? el("mark", {}, piece) : piece)));

  const list = (items) => items?.length && el("ul", {}, items.map((item) => text("li", "", item)));

  function line({ text: words, change }) {
    const [tag, spoken] = { del: ["del", "Removed: "], ins: ["ins", "Added: "] }[change] ?? [change ? "small" : "span"];
    return el(tag, {}, spoken && el("span", { class: "unseen" }, spoken), text("span", "", words));
  }

  function value(v) {
    if (v.diff) return el("div", { class: "lines" }, v.diff.map(line));
    if (v.entries) return el("dl", { class: "entries" }, v.entries.map((e) => [el("dt", {}, text("span", "", e.name)), el("dd", {}, value(e))]));
    if (!v.rows) return text("p", "", v.text);
    const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, {}, text("span", "", cell))));
    return el("table", {}, el("thead", {}, row("th", v.columns)), el("tbody", {}, v.rows.map((cells) => row("td", cells))));
  }

  const field = (f) =>
    el("div", { class: `field${f.key ? " key" : ""}${f.value.text ? "" : " wide"}` }, text("dt", "", f.label),
      el("dd", {}, value(f.value), text("p", "muted", f.origin), f.problems?.map((problem) => text("p", "problem", problem))));

  const part = (p, i, all) =>
    el("div", { class: "part" },
      all.length > 1 && text("p", "strong", `Step ${i + 1}: ${p.title}${p.state ? ` · ${p.state}` : ""}`),
      el("dl", {}, p.fields.map(field)),
      p.risks && el("p", { class: "risks" }, p.risks.map((risk) => el("span", { class: "badge warn" }, risk))));

  const preview = (p) =>
    el("div", { class: "part" }, text("p", "strong", p.title), text("p", "notice warn", p.warning), text("p", "", p.sentence), p.value && value(p.value));

  function mail(m) {
    const heads = { From: m.from, To: m.to, Cc: m.cc, Subject: m.subject, Attached: m.files?.join(", ") };
    const entries = Object.entries(heads).filter(([, words]) => words).map(([name, words]) => ({ name, text: words }));
    return el("div", { class: "part" }, value({ entries }), text("p", "", m.body));
  }

  const body = (card) => [
    el("div", { class: "head" }, text("h2", "", card.title), el("span", { class: `badge ${card.state.tone ?? ""}` }, card.state.label)),
    text("p", "muted", card.about),
    card.intent && text("p", "muted", `${card.requester} typed: “${card.intent}”`),
    card.warnings?.map((warning) => text("p", "notice warn", warning)),
    card.mail && mail(card.mail),
    card.previews?.map(preview),
    card.parts?.map(part),
    list(card.why),
    card.may_approve && card.will_not && el("details", {}, el("summary", {}, "What will not happen"), list(card.will_not)),
  ];

  function standing(card) {
    if (card.status !== "pending") return card.state.sentence;
    const until = new Date(card.deadline).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return card.may_approve ? `Yours to approve, until ${until}.` : `It waits for ${card.waiting_for}, until ${until}.`;
  }

  class Refusal extends Error {
    constructor(status, problem = {}) {
      super(problem.detail);
      Object.assign(this, { status, code: problem.code });
    }
  }

  class Card extends HTMLElement {
    static observedAttributes = ["token-url"];

    #token;
    #card;
    #timer;
    // Each request takes a turn, and its answer counts only if no later one has begun.
    #turn = 0;
    #answering = false;
    #body = el("div", { class: "body" });
    #status = el("p", { role: "status", tabindex: "-1", class: "status" });
    #problem = el("p", { role: "alert", class: "problem" });
    #buttons = el("div", { class: "buttons" });
    #reason = el("input", { id: "reason", list: "reasons", maxlength: "1000", required: "", autocomplete: "off" });
    #reasons = el("datalist", { id: "reasons" });
    #form = el("form", { hidden: "" }, el("label", { for: "reason" }, "Why not?"), this.#reason, this.#reasons,
      el("div", { class: "buttons" }, this.#button("Back", "", () => this.#askWhy(false)), el("button", { class: "danger" }, "Send your no")));

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [style];
      root.append(el("div", { class: "card", part: "card", role: "group", "aria-label": "Approval" },
        this.#body, this.#status, this.#problem, this.#buttons, this.#form));
      this.#form.addEventListener("submit", (event) => {
        event.preventDefault();
        this.#answer("decline", { reason: this.#reason.value });
      });
    }

    connectedCallback() {
      this.reload();
    }

    disconnectedCallback() {
      this.#begin();
    }

    attributeChangedCallback(_name, old, now) {
      if (old !== now && this.#turn > 0 && this.isConnected) this.reload();
    }

    // reload forgets what is shown, and starts again with a new token.
    reload() {
      this.#token = this.#card = undefined;
      this.#replace("Loading…");
      this.#lookIn(0); // a script that has just added the element may still set getToken
    }

    #begin() {
      clearTimeout(this.#timer);
      return ++this.#turn;
    }

    #lookIn(delay) {
      this.#begin();
      this.#timer = setTimeout(() => (document.hidden && this.#card ? this.#lookIn(lookEvery) : this.#send("")), delay);
    }

    async #newToken() {
      if (this.getToken) return this.getToken();
      const response = await fetch(this.getAttribute("token-url"), { method: "POST", signal: AbortSignal.timeout(20_000) });
      if (!response.ok) throw new Refusal(response.status < 500 ? 404 : 503);
      return response.json();
    }

    // #call gets a new token once, if the one in hand has run out. A refused request changed nothing.
    async #call(verb, answer, turn) {
      const held = this.#token;
      const token = held ?? (await this.#newToken());
      if (turn !== this.#turn) return undefined;
      this.#token = token;
      const response = await fetch(new URL(encodeURIComponent(token.proposal) + verb, server), {
        method: answer ? "POST" : "GET",
        body: answer && JSON.stringify(answer),
        headers: { Authorization: `Bearer ${token.token}`, "Content-Type": "application/json" },
        credentials: "omit",
        signal: AbortSignal.timeout(20_000),
      });
      if (response.status === 401 && held) {
        this.#token = undefined;
        return this.#call(verb, answer, turn);
      }
      if (!response.ok) throw new Refusal(response.status, await response.json());
      return response.json();
    }

    async #send(verb, answer) {
      const turn = this.#begin();
      try {
        const card = await this.#call(verb, answer, turn);
        if (turn !== this.#turn) return;
        if (answer || this.#problem.dataset.passing) this.#complain("");
        if (this.#card && card.digest !== this.#card.digest) return this.#changed();
        this.#show(card);
        if (live.includes(card.status)) this.#lookIn(lookEvery);
      } catch (error) {
        if (turn === this.#turn) this.#failed(error, answer);
      }
    }

    #failed(error, answer) {
      if (error.code === "stale_digest") return this.#changed();
      if (error.status === 404 || error.status === 401) return this.#replace("This is not yours to answer, or no longer.", "unavailable");
      if (error.status < 500) this.#complain(error.message);
      else if (answer) this.#complain("Your answer may not have been recorded. The card shows where it stands.");
      else this.#complain("This cannot be checked at the moment, so it may be out of date.", true);
      this.#lookIn(answer ? 0 : lookEvery);
    }

    #complain(words, passing) {
      if (this.#problem.textContent !== words) this.#problem.textContent = words;
      this.#problem.dataset.passing = passing ? "yes" : "";
    }

    async #answer(verb, more) {
      if (this.#answering) return;
      this.#answering = true;
      await this.#send(`/${verb}`, { digest: this.#card.digest, ...more });
      this.#answering = false;
      this.#askWhy(false);
      this.#status.focus();
    }

    // What someone is reading is never replaced under them: they are told, and must open it again.
    #changed() {
      this.#replace("This has changed since you opened it.", "changed");
      this.#buttons.append(this.#button("Read the new version", "", () => {
        this.reload();
        this.#status.focus();
      }));
    }

    #replace(words, status) {
      this.#body.replaceChildren();
      this.#buttons.replaceChildren();
      this.#askWhy(false);
      this.#complain("");
      this.#status.textContent = words;
      if (status) this.#emit(status);
    }

    #show(card) {
      const before = this.#card;
      if (JSON.stringify(before) === JSON.stringify(card)) return;
      this.#card = card;
      this.#body.replaceChildren(...body(card).flat().filter(Boolean));
      this.#status.textContent = standing(card);
      this.#reasons.replaceChildren(...(card.decline_reasons ?? []).map((reason) => el("option", { value: reason })));
      this.#buttons.replaceChildren();
      if (card.may_decline && card.status === "pending") this.#buttons.append(this.#button("Decline", "danger", () => this.#askWhy(true)));
      else this.#askWhy(false);
      if (card.may_approve) this.#buttons.append(this.#button(`Approve ${card.amount ?? ""}`.trim(), "primary", () => this.#answer("approve")));
      if (before?.status !== card.status) this.#emit(card.status);
    }

    #askWhy(asking) {
      const inForm = this.#form.contains(this.shadowRoot.activeElement);
      this.#form.hidden = !asking;
      this.#buttons.hidden = asking;
      if (asking) this.#reason.focus();
      else if (inForm) (this.#buttons.firstChild ?? this.#status).focus();
    }

    #button(words, kind, click) {
      const button = el("button", { type: "button", class: kind }, words);
      button.addEventListener("click", click);
      return button;
    }

    #emit(status) {
      const detail = { id: this.#token?.proposal ?? this.#card?.id, status };
      this.dispatchEvent(new CustomEvent("countersign-status", { detail, bubbles: true, composed: true }));
    }
  }

  if (!customElements.get("countersign-card")) customElements.define("countersign-card", Card);
})();
