package dev.fiberscope.story.lesson;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Slide;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Section.Field;
import dev.fiberscope.story.markdown.Body;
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

  /** What slides stand on when their file names no program. An empty one would be refused. */
  private static final RunSpec NO_PROGRAM =
      new RunSpec(new Source.Bundled("slides.js", "void 0;\n"), Map.of());

  private final Folder folder;
  private Keys keys = Keys.FIRST;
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
    checkKeys(head, Keys::ofTitle);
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
    keys = Keys.of(format.value());
  }

  private void checkKeys(Section section, Function<Keys, List<String>> place) {
    List<String> allowed = place.apply(keys);
    Set<String> seen = new HashSet<>();
    for (Field field : section.fields) {
      if (!allowed.contains(field.key())) {
        throw place.apply(Keys.LATEST).contains(field.key())
            ? fault(field.line(), "newer-key", field.key(), Lesson.FORMAT)
            : fault(field.line(), "key", field.key(), String.join(", ", allowed));
      }
      if (field.value().isEmpty()) {
        throw fault(field.line(), "no-value", field.key());
      }
      if (!seen.add(field.key()) && !Keys.REPEATED.contains(field.key())) {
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
    return listed.stream().map(field -> field.read(file, folder::lesson)).toList();
  }

  private List<Chapter> chapters(Section head, List<Section> sections) {
    List<Chapter> chapters = new ArrayList<>();
    @Nullable Chapter asking = null;
    int answerAt = -1;
    // A slide is told over the run before it, or the first one, so that no run is split for it.
    Section live = sections.stream().filter(Section::isLive).findFirst().orElse(head);
    for (Section section : sections) {
      live = section.isLive() ? section : live;
      Chapter answered = chapters.size() == answerAt ? asking : null;
      Chapter chapter = chapter(head, section, live, answered == null ? null : answered.question());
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

  /**
   * The chapter that claims the answer before another question is asked, or else the next that has
   * no slide.
   */
  private static int answerFrom(List<Section> sections, int next) {
    for (int index = next; index < sections.size(); index++) {
      if (sections.get(index).field("answer").isPresent()) {
        return index;
      }
      if (!sections.get(index).choices.isEmpty()) {
        break;
      }
    }
    return next
        + (int)
            sections.stream()
                .skip(next)
                .takeWhile(section -> !section.isLive() || section.slideAmongPanels() >= 0)
                .count();
  }

  /** {@code live} is the section that says which run it is told over. */
  private Chapter chapter(Section head, Section section, Section live, @Nullable Question answers) {
    if (section.level == 1) {
      throw fault(section.line, "second-title");
    }
    checkKeys(section, Keys::ofChapter);
    RunSpec spec =
        live.level == 1 && head.field("program").isEmpty() && keys.hasSlides()
            ? NO_PROGRAM
            : spec(head, live);
    Slide.Side side = sideOfSlide(section);
    if (side != null && (answers != null || !section.choices.isEmpty())) {
      throw fault(section.line, "slide-question");
    }
    Body body = BodyReader.read(section.body);
    return new Chapter(
        Text.of(section.title),
        body,
        Text.of(section.notes),
        section.field("at").map(Field::value).orElse(""),
        inherited("panels", head, section)
            .map(field -> field.read(file, ids -> panels(ids, side != null)))
            .orElse(List.of()),
        section
            .field("focus")
            .map(field -> Set.copyOf(field.read(file, ids -> panels(ids, false))))
            .orElse(Set.of()),
        spec,
        inherited("compare", head, live)
            .filter(field -> !field.value().equals("none"))
            .map(field -> changed(spec, field))
            .orElse(null),
        question(section),
        answers,
        new DirectionsParser(folder, file, head, section).parse(body, side),
        new Place(file, section.line));
  }

  private Slide.@Nullable Side sideOfSlide(Section section) {
    if (section.isLive()) {
      int index = keys.hasSlides() ? section.slideAmongPanels() : -1;
      return index < 0 ? null : index == 0 ? Slide.Side.LEFT : Slide.Side.RIGHT;
    }
    // A key that needs a run shows that the anchor was forgotten.
    if (!keys.hasSlides()
        || !section.fields.stream().map(Field::key).allMatch(Keys.OF_SLIDE::contains)) {
      throw fault(section.line, "no-anchor");
    }
    return Slide.Side.WHOLE;
  }

  private RunSpec spec(Section head, Section section) {
    Field program =
        inherited("program", head, section).orElseThrow(() -> fault(section.line, "no-program"));
    RunSpec spec = new RunSpec(program.read(file, this::program), Map.of());
    for (Section from : List.of(head, section)) {
      RunSpec base = spec;
      spec = from.field("settings").map(field -> changed(base, field)).orElse(base);
    }
    return spec;
  }

  private Source program(String name) {
    if (!PROGRAM_NAME.matcher(name).matches() && !folder.hasFolder(name)) {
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
      if (PROGRAM_NAME.matcher(change).matches() || folder.hasFolder(change)) {
        program = changes.read(file, _ -> program(change));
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

  private static List<Panel> panels(String ids, boolean withSlide) {
    String known = Arrays.stream(Panel.values()).map(Panel::id).collect(joining(", "));
    return items(ids).stream()
        .filter(id -> !(withSlide && id.equals(Section.SLIDE)))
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

  private StoryException fault(int line, String key, Object... arguments) {
    return new StoryException("lesson." + key, arguments).at(new Place(file, line));
  }
}
