package dev.fiberscope.simulation;

import static dev.fiberscope.simulation.Runs.console;
import static dev.fiberscope.simulation.Runs.events;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.StackEvent.LayoutForced;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.page.PageImage;
import dev.fiberscope.trace.page.PageNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project's style sheets and pictures, and what it costs to measure them. */
class StyleSheetsTest {
  private static final String DOT = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d 20'/>";

  @TempDir Path folder;

  @Test
  void sheetsComeFromLinksImportsAndPackagesAsPeopleSaveThem() throws Exception {
    write(
        "app/index.html",
        "<link rel=stylesheet href=/page.css><link rel=stylesheet media=print href=/print.css><p"
            + " id=it></p><script type=module src=/src/main.js></script>");
    write("app/public/page.css", "p { top: 1px; left: 1px }");
    write("app/public/print.css", "p { top: 9px }");
    write(
        "app/src/한글 이름.css",
        String.join(
            "\r\n",
            "\ufeff@import 'parts/a.css';",
            "@import url(kit/kit.css) layer(kit);",
            "p { left: 2px }"));
    write(
        "app/src/parts/a.css",
        "@import '../한글 이름.css'; p { right: 3px; background: url(dot.svg) }");
    write("app/src/parts/dot.svg", DOT.formatted(40));
    write("app/node_modules/kit/package.json", "{}");
    write("app/node_modules/kit/kit.css", "#it { left: 9px; bottom: 4px }");
    write(
        "app/src/main.js",
        "import './한글 이름.css'; console.log(getComputedStyle(it).inset); it.append('x');");

    Run run = run();
    assertThat(console(run)).containsExactly("1px 3px 4px 2px");
    assertThat(imagesIn(run)).extracting(PageImage::width).containsExactly(40.0);
  }

  @Test
  void twoModulesMayUseOneClassName() throws Exception {
    write("app/src/a.module.css", ".box { order: 1 } .wide { composes: box; width: 1.5em }");
    write("app/src/b.module.css", ".box { order: 2 } :global(.on) .box { z-index: 3 }");
    write(
        "app/src/main.js",
        """
        import a from './a.module.css';
        import b from './b.module.css';
        root.className = 'on';
        for (const className of [a.wide, b.box]) {
          const style = getComputedStyle(root.appendChild(Object.assign(document.createElement('p'), { className })));
          console.log(className, style.order, style.zIndex);
        }
        """);
    assertThat(console(run())).containsExactly("wide box 1 auto", "box_2 2 3");
  }

  @Test
  void aSheetThatCannotBeAppliedIsNamed() throws Exception {
    write("app/src/a.scss", "$x: 1px;");
    write(
        "app/src/a.css",
        "@import url(https://cdn.invalid/kit.css); @import url(https://fonts.invalid/css);"
            + " @tailwind base; @tailwind utilities;");
    write("app/src/main.js", "import './a.scss'; import './a.css'; root.append('x');");
    assertThat(events(run(), Remark.class))
        .flatMap(Remark::details)
        .containsExactly("./a.scss", "https://cdn.invalid/kit.css", "tailwindcss");
  }

  @Test
  void noAddressLeadsOutOfTheProject() throws Exception {
    for (String place : List.of("secret", "app/.hidden/secret", "app/src/.secret")) {
      write(place + ".css", "html { order: 666 }");
      write(place + ".svg", DOT.formatted(666));
    }
    write("app/src/own.svg", DOT.formatted(1));
    Files.createSymbolicLink(folder.resolve("app/src/out"), folder);
    Files.createSymbolicLink(folder.resolve("app/src/secret.svg"), folder.resolve("secret.svg"));
    Files.createSymbolicLink(folder.resolve("app/src/secret.css"), folder.resolve("secret.css"));
    List<String> starts =
        List.of(
            "",
            "./",
            "/",
            "//",
            "~",
            "file://" + folder + "/",
            folder + "/",
            "/@fs" + folder + "/");
    List<String> steps =
        List.of(
            "../",
            "../",
            "%2e%2e/",
            "..%2f",
            "..\\\\",
            "src/",
            "out/",
            ".hidden/",
            "./",
            "/",
            ".",
            "\\0 ");
    var random = new Random(17);
    List<String> addresses =
        Stream.generate(
                () ->
                    starts.get(random.nextInt(starts.size()))
                        + random
                            .ints(random.nextInt(4), 0, steps.size())
                            .mapToObj(steps::get)
                            .collect(Collectors.joining())
                        + "secret")
            .limit(600)
            .distinct()
            .toList();
    write(
        "app/src/a.css",
        addresses.stream().map("@import '%s.css';"::formatted).collect(Collectors.joining())
            + IntStream.range(0, addresses.size())
                .mapToObj(
                    at -> ".n%d { background: url('%s.svg') }".formatted(at, addresses.get(at)))
                .collect(Collectors.joining()));
    write(
        "app/src/addresses.json",
        addresses.stream()
            .map(address -> '"' + address.replace("\\", "\\\\") + '"')
            .toList()
            .toString());
    write(
        "app/src/main.js",
        """
        import './a.css';
        import addresses from './addresses.json';
        root.innerHTML = '<img src=/src/own.svg>' + addresses.map((address, n) =>
          `<p class=n${n}><img src="${address}.svg"><link rel=stylesheet href="${address}.css"><svg><use href="${address}.svg#a"/></svg></p>`).join('');
        scrollTo(0, 1);
        console.log(getComputedStyle(document.documentElement).order);
        """);

    Run run = run();
    assertThat(console(run)).containsExactly("0");
    assertThat(imagesIn(run))
        .anyMatch(image -> image.width() == 1)
        .noneMatch(image -> new String(image.bytes(), StandardCharsets.UTF_8).contains("666"));
  }

  @Test
  void onlyAReadAfterAChangeForcesALayoutAndPaysForIt() {
    Run run =
        Runs.run(
            "a.js",
            """
            root.innerHTML = '<p>row</p>'.repeat(100);
            setTimeout(() => {
              root.offsetHeight;
              for (const row of root.children) row.style.width = `${row.offsetWidth - 1}px`;
              getComputedStyle(root).color;
            }, 100);
            """);
    List<LayoutForced> forced = events(run, LayoutForced.class);
    assertThat(forced)
        .hasSize(99)
        .allMatch(each -> each.api().equals("offsetWidth") && each.elements() == 4);
    assertThat(
            events(run, Worked.class).stream()
                .filter(worked -> worked.work() == StackEvent.Work.LAYOUT)
                .mapToDouble(Worked::millis)
                .sum())
        .isCloseTo(
            forced.stream().mapToDouble(LayoutForced::millis).sum(),
            org.assertj.core.data.Offset.offset(0.2))
        .isGreaterThan(10);
  }

  @Test
  void aWheelScrollsTheBoxUnderItAndThenTheWindow() {
    Run run =
        Runs.run(
            "a.js",
            """
            root.innerHTML = '<div id=box style="height: 50px; overflow: auto"><div id=row style="height: 80px"></div></div><div style="height: 2000px"></div>';
            box.onscroll = () => console.log('box', box.scrollTop);
            addEventListener('scroll', () => console.log('window', scrollY));
            for (const at of [100, 101, 102, 200]) sim.scroll('#row', { y: 20, at });
            """);
    assertThat(console(run)).containsExactly("box 20", "box 30", "window 20", "window 40");
  }

  private static List<PageImage> imagesIn(Run run) {
    return imagesIn(events(run, Painted.class).getFirst().page().root()).toList();
  }

  private static Stream<PageImage> imagesIn(PageNode node) {
    return node instanceof PageNode.Element element
        ? Stream.concat(
            Stream.ofNullable(element.image()),
            element.children().stream().flatMap(StyleSheetsTest::imagesIn))
        : Stream.empty();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Run run() throws IOException, RunErrorException {
    write("app/package.json", "{}");
    return Simulation.run(Program.read(folder.resolve("app")), Runs.PATIENT);
  }
}
