package dev.fiberscope.ui.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.ui.settings.UserFolder;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.util.WaitForAsyncUtils;

class DocumentTest {
  private static final String TOO_MUCH = "x".repeat(100_000);

  @TempDir private Path folder;

  @Test
  void savingKeepsTheMarkAndEachLinesEnd() throws IOException {
    assertThat(saved("\uFEFFa\r\nb\r\n", "a\nnew\nb\n")).isEqualTo("\uFEFFa\r\nnew\r\nb\r\n");
    assertThat(saved("a\nb\r\nc\n", "new\na\nb\nc\nend")).isEqualTo("new\na\nb\r\nc\nend");
    assertThat(saved("a\rb", "a\nb\nc")).isEqualTo("a\rb\rc");
  }

  @Test
  void savingKeepsAHardLink() throws IOException {
    Path other =
        Files.createLink(folder.resolve("b.js"), Files.writeString(folder.resolve("a.js"), ""));
    saved("a longer text", "short");
    assertThat(other).hasContent("short");
  }

  @Test
  void aWritableFileInAReadOnlyFolderIsSaved() throws IOException {
    Files.writeString(folder.resolve("a.js"), "");
    folder.toFile().setWritable(false);
    try {
      assertThat(saved("old", "a longer text")).isEqualTo("a longer text");
    } finally {
      folder.toFile().setWritable(true);
    }
  }

  @ParameterizedTest(name = "written in place: {0}")
  @ValueSource(booleans = {false, true})
  void aFullDiskLeavesTheOldFileAndKeepsTheEditsInMemory(boolean linked) throws IOException {
    try (FileSystem disk =
            Jimfs.newFileSystem(
                Configuration.unix().toBuilder()
                    .setAttributeViews("unix")
                    .setMaxSize(32_768)
                    .build());
        var drafts = new Drafts(new UserFolder(disk.getPath("/home")), _ -> {})) {
      Path file = Files.writeString(disk.getPath("/a.js"), "old");
      if (linked) {
        Files.createLink(disk.getPath("/b.js"), file);
      }
      var document = new Document(drafts);
      Saved opened = Saved.of(file, Program.of("a.js", "old"));
      document.open(opened);
      document.edit(TOO_MUCH);

      assertThatIOException().isThrownBy(() -> document.saveTo(file));
      assertThat(Files.readString(file)).isEqualTo("old");
      assertThat(document.secure()).isFalse();
      document.open(new Saved("other", Program.of("b.js", ""), null));
      assertThat(document.secure()).isFalse();
      document.open(opened);
      assertThat(document.text().getValue()).isEqualTo(TOO_MUCH);
    }
  }

  @Test
  void aDraftIsWrittenWhileEveryVirtualThreadIsBusy() throws Exception {
    var done = new AtomicBoolean();
    var home = new UserFolder(folder);
    try (var drafts = new Drafts(home, _ -> {});
        var reader = new Drafts(home, _ -> {})) {
      try {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
          Thread.ofVirtual()
              .start(
                  () -> {
                    while (!done.get()) {
                      Thread.onSpinWait();
                    }
                  });
        }
        new Document(drafts).edit("typed");
        WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, () -> !reader.all().isEmpty());
        assertThat(reader.all()).extracting(Drafts.Draft::text).containsExactly("typed");
      } finally {
        done.set(true);
      }
    }
  }

  private String saved(String before, String edited) throws IOException {
    Path file = Files.writeString(folder.resolve("a.js"), before);
    TextFile.read(file).write(edited);
    return Files.readString(file);
  }
}
