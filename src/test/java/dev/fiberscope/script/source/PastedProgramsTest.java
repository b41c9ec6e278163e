package dev.fiberscope.script.source;

import static dev.fiberscope.simulation.Runs.error;
import static dev.fiberscope.simulation.Runs.events;
import static dev.fiberscope.simulation.Runs.logs;
import static dev.fiberscope.simulation.Runs.run;
import static dev.fiberscope.simulation.Runs.transcript;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs as people really have them give what their tidy form gives, or name what is wrong. */
class PastedProgramsTest {
  private static final String HEADER = "// @react 18.3\n";
  private static final String IMPORTS =
      """
      import { useEffect, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      """;
  private static final String APP =
      """
      function App() {
        const [count, setCount] = useState(0);
        useEffect(() => setCount(1), []);
        return (
          <p>
            it's {count} now
          </p>
        );
      }
      """;
  private static final String MOUNT =
      "createRoot(document.getElementById('root')).render(<App />);\n";
  private static final String TIDY = HEADER + IMPORTS + APP + MOUNT;

  static final List<String> FORMS =
      List.of(
          HEADER + IMPORTS + "export default " + APP,
          HEADER + IMPORTS + APP,
          HEADER + APP,
          HEADER + APP + "export default memo(App);",
          HEADER + APP + "module.exports = App;",
          HEADER + "export " + APP.replace("App", "Counter") + "const Theme = createContext();",
          HEADER + APP.replace("use", "React.use") + "ReactDOM." + MOUNT,
          HEADER + "const { useEffect, useState } = require('react');\n" + APP + MOUNT,
          HEADER + "const { useEffect, useState } = React;\n" + APP + MOUNT,
          TIDY.replace("'react'", "'https://esm.sh/react@18'"),
          "'use client';\nimport './App.css';\n" + TIDY,
          "#!/usr/bin/env node\n" + TIDY,
          "\ufeff" + TIDY.replace("\n", "\r\n"),
          TIDY.replace("  ", "\t"),
          TIDY.replace(' ', '\u00a0'),
          TIDY.replace("\n  ", "\n\u200b  "),
          TIDY.replace("count", "횟수").replace("App", "앱"),
          HEADER + APP.replace("App", "앱"),
          TIDY.replace("useState(0)", "useState<number>(0 as number)"),
          "\n```jsx\n" + TIDY + "```\n",
          "~~~\r\n" + TIDY + "~~~",
          "<!-- @react 18.3 -->\n"
              + "<div id=root></div>\n"
              + "<script src='https://unpkg.com/react@18/umd/react.js'></script><script"
              + " type='text/babel'>\n"
              + APP
              + "ReactDOM."
              + MOUNT
              + "</script>");

  @ParameterizedTest(name = "{index}")
  @FieldSource("FORMS")
  void givesTheTranscriptOfItsTidyForm(String form) {
    assertThat(transcript(run("내 프로그램.js", form)))
        .isEqualTo(transcript(run("tidy.jsx", TIDY)))
        .contains("0.000 commit it's 1 now");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "function Account(owner) { this.owner = owner; }",
        "class Store { add() { return <p />; } }",
        "const Sum = (a, b) => a + b;",
        "function App() { this.started = true; return this; }",
        "export default function main() { console.log('never'); }"
      })
  void onlyWhatIsPlainlyAComponentIsMounted(String declaration) {
    assertThat(
            Runs.logs("import { useState } from 'react';\n" + declaration + "\nconsole.log('a');"))
        .containsExactly("a");
  }

  @Test
  void thePersonIsToldWhatWasMounted() {
    assertThat(events(run("a.jsx", APP), Remark.class))
        .map(Remark::details)
        .containsExactly(List.of("App"));
    assertThat(logs("function App(name) { console.log(`<b>${name}</b>`) }")).isEmpty();
    assertThat(logs("const App = () => <b>hi</b>")).contains("commit hi");
    assertThat(logs("export default function useCount() { return useState(0) }")).isEmpty();
  }

  @Test
  void anOddSpaceThatIsOnlyInAStringStays() {
    assertThat(logs("console.log('a\u00a0b'.charCodeAt(1))")).containsExactly("160");
  }

  @Test
  void aPageRunsItsScriptsInOrderAndKeepsTheirLines() {
    Run run =
        run(
            "page.html",
            """
            <!doctype html>
            <button class="go">Go</button>
            <script type="module">console.log('module', shared);</script>
            <script>
              const shared = document.querySelector('.go').textContent;
              Promise.resolve().then(() => console.log('microtask'));
              throw new Error('first');
            </script>
            <script type="application/json">{"not": "run"}</script>
            <script>console.log('second');</script>
            """);

    assertThat(logs(run)).containsExactly("error Error: first", "microtask", "second", "module Go");
    assertThat(events(run, Uncaught.class))
        .map(Uncaught::place)
        .containsExactly(new Place("page.html", 7));
  }

  @Test
  void whatIsWrongIsNamedWithItsLine() {
    assertThat(error(run("a.js", "f();\nconsole.log(“hi”);")))
        .startsWith("a.js:2:13: “ is a curly quote");
    assertThat(error(run("a.js", "\nconsole.log('it’s’);")))
        .startsWith("a.js:2:")
        .contains("curly quote");
    assertThat(error(run("a.jsx", "\n<p className=“a”>it’s</p>")))
        .startsWith("a.jsx:2:14: “ is a curly");
    assertThat(error(run("a.js", "f('’');\nlet a b = '’';"))).startsWith("a.js:2:7: Syntax error");
    assertThat(error(run("a.js", "let a;\n\nlet a;"))).startsWith("a.js:3:5: Syntax error");
    assertThat(error(run("a.jsx", "```\n<p>\n</b>\n```")))
        .startsWith("a.jsx:3:")
        .contains("Syntax error");
    assertThat(error(run("a.js", " \n// nothing\n"))).isEqualTo("a.js:1:1: The program is empty.");
    assertThat(error(run("a.html", "<p>Hello</p>"))).endsWith("The page has no script to run.");
    assertThat(error(run("a.js", "\nsim.click('#go', { at: 5 });")))
        .isEqualTo("a.js:2:1: No element matches the selector #go.");
    assertThat(error(run("a.jsx", "\nReactDOM.render(<p />, document.body);")))
        .startsWith("a.jsx:2:1: ReactDOM.render is the legacy API");
    assertThat(
            error(
                run(
                    "a.jsx",
                    "\nimport { render } from 'react-dom';\nrender(<p />, document.body);")))
        .contains("ReactDOM.render is the legacy API");
  }

  @Test
  void aSnippetThatWantsAnElementIsToldHowToGiveItOne() {
    Run run =
        run(
            "a.js",
            "const go = document.querySelector('.go');\ngo.addEventListener('click', () => {});");

    assertThat(error(run))
        .startsWith("a.js:1:")
        .contains("No element matches .go", "document.body.innerHTML");
    assertThat(error(run("a.js", "\nbutton.onclick = () => {};")))
        .startsWith("a.js:2:1: No element matches #button");
    assertThat(error(run("a.jsx", "createRoot(document.getElementById('app')).render(<p />)")))
        .contains("No element matches #app");
    assertThat(logs("if (!document.querySelector('.go')) console.log('none')"))
        .containsExactly("none");
  }

  @Test
  void aUsingDeclarationIsNotCalledASyntaxError() {
    assertThat(error(run("a.js", "{ using file = null; }")))
        .startsWith("a.js:1:9: using is not simulated");
    assertThat(error(run("a.js", "async function f() {\n  await using file = null;\n}")))
        .startsWith("a.js:2:15: using is not simulated");
    assertThat(error(run("a.js", "using the file"))).contains("Syntax error");
  }

  @Test
  void aFileThatIsNotUtf8IsRefusedAtItsFirstBadLine(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.js");
    Files.writeString(file, "f();\nf('한');", Charset.forName("EUC-KR"));
    assertThatThrownBy(() -> Program.read(file))
        .hasMessageStartingWith("a.js:2:4: The file is not UTF-8");

    Files.writeString(file, "f();", UTF_16);
    assertThatThrownBy(() -> Program.read(file))
        .hasMessageStartingWith("a.js:1:1: The file is not UTF-8");
  }
}
