package dev.fiberscope.fidelity;

import java.util.List;

/** Programs that mix promises, timers, messages, frames, page changes, observers and input. */
final class BrowserTangles {
  private static final String SET_UP =
      "document.body.innerHTML = '<main"
          + " style=\"padding:9px\"><button>b</button><input><p>p</p></main>'; const [main, button,"
          + " input, p] = document.querySelectorAll('body *'), frames = []; const post = (then) =>"
          + " { const c = new MessageChannel(); c.port1.onmessage = then; c.port2.postMessage(0);"
          + " };";

  private static final List<String> STATEMENTS =
      List.of(
          "setTimeout(%c)",
          "ids[%n] = setTimeout(%c, «0|1|2|4|5|10|17|50»)",
          "ids[%n] = setTimeout(%c, «0|1|3»)",
          "clearTimeout(ids[%n])",
          "let n = 0; const id = setInterval(() => { if (++n > «1|2|8») clearInterval(id); (%c)();"
              + " }, «0|1|5|16»)",
          "let n = 0; (function again() { if (n++ < 7) setTimeout(again); else (%c)(); })()",
          "let n = 0; (function again() { if (n++ < «3|105») post(again); else (%c)(); })()",
          "post(%c)",
          "post(() => queueMicrotask(() => log(window.event?.type)))",
          "frames[%n] = requestAnimationFrame(%c)",
          "requestAnimationFrame((time) => log(time))",
          "cancelAnimationFrame(frames[%n])",
          "sim.work(«0|0.5|1|3|6|20»)",
          "const end = performance.now() + «0.1|1|2»; while (performance.now() < end);",
          "log(performance.now(), Date.now() % 1000)",
          "p.textContent = '«p|q»'",
          "p.classList.toggle('on')",
          "p.dataset.n = %n",
          "p.append('%n', document.createElement('i'))",
          "p.lastChild?.remove()",
          "main.appendChild(document.createElement('hr')).remove()",
          "new MutationObserver((all, self) => { log(all.map((r) => r.type).join());"
              + " self.disconnect(); (%c)(); }).observe(«main|p», { childList: true, attributes:"
              + " «true|false», subtree: «true|false» })",
          "«main|button|window».addEventListener('«click|click|mousedown|focusin|pointerup»', %c,"
              + " { capture: «true|false», once: true })",
          "«main|input».addEventListener('«keydown|input|keyup|change|focusout»', %c, { once: true"
              + " })",
          "«main|button».addEventListener('click', (e) => { log(e.eventPhase, e.isTrusted);"
              + " e.stopPropagation(); })",
          "button.onclick = %l",
          "button.click()",
          "«button|input».«focus|blur»()",
          "button.dispatchEvent(new Event('click', { bubbles: «true|false» }))",
          "if (fuel > 55) sim.click('button', { at: «0|3|16|40» })",
          "if (fuel > 62) sim.type('input', 'ab', { at: «2|20», every: «0|7» })",
          "setTimeout(() => { Promise.reject(new Error('lost')); (%c)(); })",
          "setTimeout(() => { const late = Promise.reject(new Error('late')); setTimeout(() =>"
              + " late.catch(%l)); })",
          "«setTimeout|queueMicrotask|post|requestAnimationFrame»(() => { (%c)(); throw new"
              + " Error('thrown'); })",
          "sim.respond('/%n', [1], { after: «0|5|30» })",
          "fetch('/%n').then((response) => response.json()).then(%c)");

  private BrowserTangles() {}

  static String generate(long seed) {
    return new Tangle(seed).write(SET_UP, STATEMENTS);
  }
}
