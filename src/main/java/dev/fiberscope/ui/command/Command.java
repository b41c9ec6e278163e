package dev.fiberscope.ui.command;

import dev.fiberscope.ui.settings.Phrase;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** One thing that a person can do. It either acts, or offers other commands to choose from. */
public final class Command {
  private final String id;
  private final Runnable action;
  private final List<KeyCombination> keys;
  private Phrase title;
  private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
  private @Nullable BooleanSupplier checked;
  private @Nullable Supplier<List<Command>> options;

  /**
   * A command whose title is the window's text {@code command.ID}.
   *
   * @param keys as {@link KeyCombination#valueOf} reads them; the first is the one that is shown
   */
  public Command(String id, Runnable action, String... keys) {
    this.id = id;
    this.action = action;
    this.keys = Arrays.stream(keys).map(KeyCombination::valueOf).toList();
    this.title = Phrase.of("command." + id);
  }

  /** One option for each value, with the current one checked. */
  public static <T> List<Command> optionsFor(
      List<T> values, Function<T, Phrase> name, Predicate<T> isCurrent, Consumer<T> choose) {
    return values.stream()
        .map(
            value ->
                new Command(value.toString(), () -> choose.accept(value))
                    .titled(name.apply(value))
                    .checkedIf(() -> isCurrent.test(value)))
        .toList();
  }

  public Command titled(Phrase newTitle) {
    title = newTitle;
    return this;
  }

  public Command enabledWhile(ObservableValue<Boolean> condition) {
    enabled = condition;
    return this;
  }

  public Command checkedIf(BooleanSupplier condition) {
    checked = condition;
    return this;
  }

  /** Menus and the palette then show these options in its place. */
  public Command offering(Supplier<List<Command>> choices) {
    options = choices;
    return this;
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return title;
  }

  public List<KeyCombination> keys() {
    return keys;
  }

  /** Its first key as people write it, or nothing. */
  public String keyText() {
    return keys.isEmpty() ? "" : Keyboard.textOf(keys.getFirst());
  }

  public ObservableValue<Boolean> enabled() {
    return enabled;
  }

  public boolean isEnabled() {
    return enabled.getValue();
  }

  public boolean isCheckable() {
    return checked != null;
  }

  public boolean isChecked() {
    return checked != null && checked.getAsBoolean();
  }

  public List<Command> options() {
    return options == null ? List.of() : options.get();
  }

  public void run() {
    if (isEnabled()) {
      action.run();
    }
  }
}
