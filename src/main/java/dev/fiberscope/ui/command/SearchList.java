package dev.fiberscope.ui.command;

import dev.fiberscope.story.Language;
import dev.fiberscope.ui.settings.Phrase;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Things to search and choose from: commands, lessons or files. */
public record SearchList(Phrase prompt, List<Entry> entries) {
  /**
   * One row.
   *
   * @param detail a second line, or nothing
   * @param aside a key or a group, at the row's end
   * @param keywords found by a search, though not shown
   */
  public record Entry(
      Phrase title,
      Phrase detail,
      Phrase aside,
      String keywords,
      boolean checked,
      Runnable action) {
    private static final Phrase NOTHING = Phrase.literal("");

    static Entry of(Command command) {
      return new Entry(
          command.title(),
          NOTHING,
          Phrase.literal(command.keyText()),
          command.id(),
          command.isChecked(),
          command::run);
    }

    static Entry of(Command parent, Command option) {
      return new Entry(
          Phrase.of("palette.option", parent.title(), option.title()),
          NOTHING,
          Phrase.literal(option.keyText()),
          parent.id() + " " + option.id(),
          option.isChecked(),
          option::run);
    }

    /** In every language, so that the language switch can be found from any. */
    private String searchText() {
      return Arrays.stream(Language.values())
          .flatMap(language -> Stream.of(title, detail, aside).map(phrase -> phrase.in(language)))
          .collect(Collectors.joining(" ", keywords + " ", ""))
          .toLowerCase(Locale.ROOT);
    }
  }

  /** The entries that hold every word of a query, with those whose title holds it whole first. */
  public List<Entry> matching(String query, Language language) {
    String wanted = query.strip().toLowerCase(Locale.ROOT);
    if (wanted.isEmpty()) {
      return entries;
    }
    List<String> words = List.of(wanted.split("\\s+", -1));
    return entries.stream()
        .filter(entry -> words.stream().allMatch(entry.searchText()::contains))
        .sorted(Comparator.comparingInt(entry -> distance(entry, wanted, language)))
        .toList();
  }

  private static int distance(Entry entry, String wanted, Language language) {
    if (Arrays.stream(Language.values())
        .anyMatch(any -> entry.title.in(any).toLowerCase(Locale.ROOT).contains(wanted))) {
      return 0;
    }
    if (entry.keywords.startsWith(wanted)) {
      return 1;
    }
    return entry.detail.in(language).toLowerCase(Locale.ROOT).contains(wanted) ? 2 : 3;
  }
}
