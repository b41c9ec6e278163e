package dev.fiberscope.simulation;

import static dev.fiberscope.simulation.Runs.lines;
import static dev.fiberscope.simulation.Runs.logs;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stranger's program reaches nothing outside the simulation. Imports are in ModulesTest. */
class SandboxTest {
  private static final String SECRET = "the private text";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "console.log(require('fs').readFileSync('FOLDER/private.txt', 'utf8'))",
        "require('fs').readFile('./private.txt', 'utf8', console.log)",
        "require('fs/promises').readFile('FOLDER/private.txt', 'utf8').then(console.log)",
        "require('fs').writeFileSync('FOLDER/private.txt', 'changed')",
        "require('fs').writeFile('FOLDER/new.txt', 'new', () => {})",
        "require('fs').unlinkSync('FOLDER/private.txt')",
        "require('child_process').execSync('touch FOLDER/new.txt')",
        "fetch('file://FOLDER/private.txt').then((reply) => reply.text()).then(console.log)",
        "console.log(load('FOLDER/private.txt'), read('FOLDER/private.txt'))",
        "new (Java.type('java.io.File'))('FOLDER/new.txt').createNewFile()",
      })
  void filesAreNeitherReadNorWritten(String program) throws IOException {
    Path file = Files.writeString(folder.resolve("private.txt"), SECRET);
    Run run = run(program.replace("FOLDER", folder.toString().replace('\\', '/')));

    assertThat(lines(run.trace()).toString()).doesNotContain(SECRET);
    assertThat(file).hasContent(SECRET);
    assertThat(folder.toFile().list()).containsExactly("private.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fetch('http://ADDRESS/')",
        "process.nextTick(() => fetch('http://ADDRESS/'))",
        "const request = new XMLHttpRequest(); request.open('GET', 'http://ADDRESS/', false);"
            + " request.send()",
        "new WebSocket('ws://ADDRESS/')",
        "require('http').get('http://ADDRESS/')",
        "import 'http://ADDRESS/a.js'",
        "import('http://ADDRESS/a.js')",
        "<script src='http://ADDRESS/a.js'></script>",
        "document.body.innerHTML = '<img src=\"http://ADDRESS/a.png\">'",
      })
  void theNetworkIsNeverReached(String program) throws IOException {
    try (var server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      run(program.replace("ADDRESS", "127.0.0.1:" + server.socket().getLocalPort()));

      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void neitherJavaNorTheMachineCanBeSeen() {
    assertThat(
            logs(
                run(
                    """
                    // @host node
                    const doors = ['Java', 'java', 'Packages', 'Polyglot', 'Graal', 'load', 'read', 'quit', 'arguments'];
                    console.log(doors.filter((name) => name in globalThis));
                    console.log(process.env.PATH, process.env.HOME, __dirname, process.cwd());
                    console.log(setTimeout.constructor('return typeof Java')(), typeof setTimeout(() => {}).getClass);
                    console.log(new Date().getTimezoneOffset(), new Intl.DateTimeFormat().format());
                    console.log(/java|truffle|\\/tmp/i.test(new Error().stack));
                    """)))
        .containsExactly(
            "[]", "undefined undefined /app /app", "undefined undefined", "0 1/1/2025", "false");
  }

  @Test
  void proposalsThatNoHostHasAreAbsent() {
    assertThat(
            logs(
                "console.log(typeof Array.fromAsync, typeof String.dedent,"
                    + " typeof FinalizationRegistry.prototype.cleanupSome)"))
        .containsExactly("function undefined undefined");
  }

  @Test
  void oneRunLeavesNothingForTheNext() {
    String program =
        "console.log(globalThis.mark, [].mark, Date.mark); mark = Array.prototype.mark = Date.mark"
            + " = 1";

    assertThat(logs(program))
        .isEqualTo(logs(program))
        .containsExactly("undefined undefined undefined");
  }

  private Run run(String text) {
    return Simulation.run(new Program("a.js", text, folder), Runs.PATIENT);
  }
}
