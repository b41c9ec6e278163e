package dev.fiberscope.story.lesson;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Panel;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Section.Field;
import dev.fiberscope.story.markdown.BodyReader;
import dev.fiberscope.trace.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a lesson of the sections of one file, or says which line is at fault. */
final class LessonParser {
  private static final int MOST_LESSONS = 100;
  private static final Pattern PROGRAM_NAME = Pattern.compile("(?i).+\\.([cm]?[jt]sx?|html?)");
  private static final Pattern SETTING = Pattern.compile("([a-z-]+)[ =:]+(\\S+)");

  private final Folder folder;
  private final String file;
  private final boolean mayBeTalk;
  private final Set<SettingLine> settingLines = new LinkedHashSet<>();

  LessonParser(Folder folder, String file, boolean mayBeTalk) {
    this.folder = folder;
    this.file = file;
    this.mayBeTalk = mayBeTalk;
  }

  static Lesson read(Folder folder, String file, boolean mayBeTalk) {
    return new LessonParser(folder, file, mayBeTalk).parse(folder.read(file));
  }

  Lesson parse(String markdown) {
    List<Section> sections = Outline.of(markdown, file);
    if (sections.isEmpty() || sections.getFirst().level != 1) {
      throw fault(sections.isEmpty() ? 1 : sections.getFirst().line, "no-title");
    }
    Section head = sections.getFirst();
    checkFormat(head);
    checkKeys(head, Keys.OF_TITLE);
    List<Lesson> listed = listedLessons(head);
    List<Chapter> chapters = new ArrayList<>();
    for (Lesson lesson : listed) {
      chapters.addAll(lesson.chapters());
      settingLines.addAll(lesson.settings());
    }
    chapters.addAll(chapters(head, sections.subList(1, sections.size())));
    RunSpec opening =
        !chapters.isEmpty()
            ? chapters.getFirst().spec()
            : listed.isEmpty() ? spec(head, head) : listed.getFirst().spec();
    String id = file.replaceFirst("(?i)\\.md$", "");
    return new Lesson(
        id,
        Text.of(head.title),
        Text.of(head.body),
        opening,
        List.copyOf(chapters),
        List.copyOf(settingLines));
  }

  private void checkFormat(Section head) {
    Field format =
        head.field("format").orElseThrow(() -> fault(head.line, "no-format", Lesson.FORMAT));
    if (IntStream.rangeClosed(1, Lesson.FORMAT)
        .mapToObj(String::valueOf)
        .noneMatch(format.value()::equals)) {
      throw fault(format.line(), "format", format.value(), Lesson.FORMAT);
    }
  }

  private void checkKeys(Section section, List<String> allowed) {
    Set<String> seen = new HashSet<>();
    for (Field field : section.fields) {
      if (!allowed.contains(field.key())) {
        throw fault(field.line(), "key", field.key(), String.join(", ", allowed));
      }
      if (field.value().isEmpty()) {
        throw fault(field.line(), "no-value", field.key());
      }
      if (!seen.add(field.key()) && !field.key().equals("lesson")) {
        throw fault(field.line(), "twice", field.key());
      }
    }
  }

  private List<Lesson> listedLessons(Section head) {
    List<Field> listed =
        head.fields.stream().filter(field -> field.key().equals("lesson")).toList();
    if (!listed.isEmpty() && !mayBeTalk) {
      throw fault(listed.getFirst().line(), "talk-in-talk");
    }
    if (listed.size() > MOST_LESSONS) {
      throw fault(listed.get(MOST_LESSONS).line(), "long-talk", MOST_LESSONS);
    }
    return listed.stream().map(field -> read(field, folder::lesson)).toList();
  }

  private List<Chapter> chapters(Section head, List<Section> sections) {
    List<Chapter> chapters = new ArrayList<>();
    @Nullable Chapter asking = null;
    int answerAt = -1;
    for (Section section : sections) {
      Chapter answered = chapters.size() == answerAt ? asking : null;
      Chapter chapter = chapter(head, section, answered == null ? null : answered.question());
      if (answered != null && !chapter.spec().equals(answered.spec())) {
        throw fault(section.line, "answer-elsewhere");
      }
      chapters.add(chapter);
      if (chapter.question() != null) {
        asking = chapter;
        answerAt = answerFrom(sections, chapters.size());
      }
    }
    if (answerAt == sections.size()) {
      throw fault(sections.getLast().line, "unanswered");
    }
    return chapters;
  }

  /** The chapter that claims the answer before another question is asked, or else the next. */
  private static int answerFrom(List<Section> sections, int next) {
    for (int index = next; index < sections.size(); index++) {
      if (sections.get(index).field("answer").isPresent()) {
        return index;
      }
      if (!sections.get(index).choices.isEmpty()) {
        break;
      }
    }
    return next;
  }

  private Chapter chapter(Section head, Section section, @Nullable Question answers) {
    if (section.level == 1) {
      throw fault(section.line, "second-title");
    }
    checkKeys(section, Keys.OF_CHAPTER);
    RunSpec spec = spec(head, section);
    return new Chapter(
        Text.of(section.title),
        BodyReader.read(section.body),
        Text.of(section.notes),
        section.field("at").orElseThrow(() -> fault(section.line, "no-anchor")).value(),
        inherited("panels", head, section)
            .map(field -> read(field, this::panels))
            .orElse(List.of()),
        section.field("focus").map(field -> Set.copyOf(read(field, this::panels))).orElse(Set.of()),
        spec,
        inherited("compare", head, section)
            .filter(field -> !field.value().equals("none"))
            .map(field -> changed(spec, field))
            .orElse(null),
        question(section),
        answers,
        new Place(file, section.line));
  }

  private RunSpec spec(Section head, Section section) {
    Field program =
        inherited("program", head, section).orElseThrow(() -> fault(section.line, "no-program"));
    RunSpec spec = new RunSpec(read(program, this::program), Map.of());
    for (Section from : List.of(head, section)) {
      RunSpec base = spec;
      spec = from.field("settings").map(field -> changed(base, field)).orElse(base);
    }
    return spec;
  }

  private Source program(String name) {
    if (!PROGRAM_NAME.matcher(name).matches()) {
      throw new StoryException("lesson.not-a-program", name);
    }
    return folder.program(name);
  }

  /** A run after changes such as {@code other.jsx, react 18.3}. */
  private RunSpec changed(RunSpec base, Field changes) {
    Source program = base.program();
    Map<String, String> settings = new HashMap<>(base.settings());
    for (String change : items(changes.value())) {
      Matcher setting = SETTING.matcher(change);
      if (PROGRAM_NAME.matcher(change).matches()) {
        program = read(changes, _ -> program(change));
      } else if (setting.matches()) {
        settings.put(setting.group(1), setting.group(2));
        settingLines.add(
            new SettingLine(setting.group(1), setting.group(2), new Place(file, changes.line())));
      } else {
        throw fault(changes.line(), "setting", change);
      }
    }
    return new RunSpec(program, Map.copyOf(settings));
  }

  private List<Panel> panels(String ids) {
    String known = Arrays.stream(Panel.values()).map(Panel::id).collect(joining(", "));
    return items(ids).stream()
        .map(
            id -> Panel.withId(id).orElseThrow(() -> new StoryException("lesson.panel", id, known)))
        .distinct()
        .toList();
  }

  private @Nullable Question question(Section section) {
    Optional<Field> field = section.field("measure");
    List<Boolean> ticks = section.choices.stream().map(Section.Choice::ticked).toList();
    if (field.isEmpty() && ticks.isEmpty()) {
      return null;
    }
    if (ticks.size() < 2
        || ticks.size() > Question.MOST_CHOICES
        || Collections.frequency(ticks, true) != 1) {
      throw fault(section.line, "choices", Question.MOST_CHOICES);
    }
    String measure = field.map(Field::value).orElse("");
    String kind = measure.split(" ", 2)[0];
    int line = field.map(Field::line).orElse(section.line);
    if (!Question.MEASURES.contains(kind)) {
      throw fault(line, "measure", String.join(", ", Question.MEASURES));
    }
    if (kind.equals("first") && measure.split(" \\| ", -1).length != ticks.size()) {
      throw fault(line, "first", ticks.size());
    }
    List<Text> choices = section.choices.stream().map(Section.Choice::text).toList();
    return new Question(choices, ticks.indexOf(true), measure);
  }

  private static Optional<Field> inherited(String key, Section head, Section section) {
    return section.field(key).or(() -> head.field(key));
  }

  private static List<String> items(String list) {
    return Arrays.stream(list.split(","))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  private <T> T read(Field field, Function<String, T> reader) {
    try {
      return reader.apply(field.value());
    } catch (StoryException fault) {
      throw fault.at(new Place(file, field.line()));
    }
  }

  private StoryException fault(int line, String key, Object... arguments) {
    return new StoryException("lesson." + key, arguments).at(new Place(file, line));
  }
}
