package dev.fiberscope.runs.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fiberscope.export.Talks;
import dev.fiberscope.story.lesson.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
  /** As version 1 of the format wrote it. It must always open, so never edit it. */
  private static final String FORMAT_1 =
      """
      {"format":1,"title":"B","namesakes":0,"number":2,"chapters":2,"seconds":4.5,
       "edits":[{"text":"x","imports":{},"settings":{"react":"18.3"}}],
       "samples":[{"at":0.0,"chapter":0,"edit":0,"from":0,"step":0,"fraction":1.0,"time":-1.0,
        "pieces":-1,"hurried":false,"only":[],"added":["program"],"hidden":[],"blank":false,"key":"",
        "pointer":{"panel":"stack","x":0.5,"y":0.25,"moving":true,"spotlight":false}}]}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"A B, 1", "B A C, 0", "A Renamed, 1", "A C D, -1"})
  void aPerformanceFollowsItsChapter(String titles, int index) throws IOException {
    assertThat(read(FORMAT_1, titles).keySet()).isEqualTo(index < 0 ? Set.of() : Set.of(index));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\":1 | \"format\":2,\"more\":1 | is in format 2",
        "\"edit\":0 | \"edit\":1 | is damaged",
        "4.5 | 1e9 | is damaged",
        "18.3 | 17 | is damaged",
        "[\"program\"] | [null] | is damaged",
        "\"key\":\"\", | '' | is damaged",
        "}]} | '' | is damaged"
      })
  void refusesWhatItCannotPlay(String good, String bad, String message) {
    assertThatThrownBy(() -> read(FORMAT_1.replace(good, bad), "A B"))
        .hasMessageContaining("0001-chapter-2.json " + message);
  }

  private Map<Integer, Recording.Stored> read(String json, String titles) throws IOException {
    Path talk = new Talks(folder).write("## " + titles.replace(" ", "\n## "));
    Files.writeString(
        Files.createDirectories(folder.resolve("t.recording")).resolve("0001-chapter-2.json"),
        json);
    return Recording.of(talk).performances(Lesson.read(talk).chapters());
  }
}
