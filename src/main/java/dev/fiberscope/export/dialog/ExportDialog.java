package dev.fiberscope.export.dialog;

import static dev.fiberscope.ui.settings.Styling.shownWhile;
import static dev.fiberscope.ui.settings.Styling.styled;
import static java.util.Objects.requireNonNull;

import dev.fiberscope.export.Export;
import dev.fiberscope.export.ExportRequest;
import dev.fiberscope.export.Format;
import dev.fiberscope.export.Progress;
import dev.fiberscope.export.Site;
import dev.fiberscope.export.dialog.Preview.Pictures;
import dev.fiberscope.export.film.Direction;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Film;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.export.film.Publication;
import dev.fiberscope.export.video.Ffmpeg;
import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Words;
import dev.fiberscope.ui.settings.Styling;
import dev.fiberscope.ui.window.FileDialogs;
import dev.fiberscope.ui.window.MainWindow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A window beside the main one, in which an export is chosen, seen beforehand and followed. */
final class ExportDialog {
  private static final double WIDTH = 1320;
  private static final double HEIGHT = 680;
  private static final String SITE_FOLDER = "fiberscope-site";
  private static final PseudoClass FAULT = PseudoClass.getPseudoClass("fault");
  private static final Executor BACKGROUND = task -> Thread.ofPlatform().daemon().start(task);

  @FunctionalInterface
  private interface Job {
    Export.Result run() throws InterruptedException;
  }

  private final Stage stage = new Stage();
  private final Subject subject;
  private final FileDialogs files;
  private final Language language;
  private final Words words;
  private final CompletableFuture<List<FilmRun>> filmRuns;
  private final ExportForm form;
  private final Preview preview;
  private final Label status = new Label();
  private final ProgressBar bar = new ProgressBar();
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private final BooleanProperty ready = new SimpleBooleanProperty();
  private @Nullable Thread worker;
  private @Nullable Path folder;
  private int previews;

  private ExportDialog(MainWindow window, FileDialogs files) {
    this.files = files;
    subject = Subject.of(window.session());
    language = subject.look().language();
    words = Words.of("export", language);
    filmRuns = CompletableFuture.supplyAsync(subject::filmRuns, BACKGROUND);
    folder = subject.loaded().run().program().folder();
    form = new ExportForm(subject);
    preview = new Preview(words);
    form.disableProperty().bind(busy);
    form.onChange(this::refresh);

    var root = styled(new BorderPane(preview, null, form, footer(), null), "export-dialog");
    root.getStylesheets()
        .add(requireNonNull(getClass().getResource("dialog.css")).toExternalForm());
    var scene = new Scene(root);
    Subscription styling = Styling.apply(scene, window.session().appearance());
    stage.setScene(scene);
    stage.setUserData(this);
    stage.getIcons().setAll(window.stage().getIcons());
    stage.setTitle(words.get("dialog.title") + " – " + subject.name());
    // Only an owned stage floats over a full screen on macOS. Elsewhere it should be free to go
    // behind the main window while it exports.
    stage.initOwner(window.stage().isFullScreen() ? window.stage() : null);
    Subscription following = window.stage().showingProperty().subscribe(stage::close);
    stage.setOnHidden(
        _ -> {
          cancel();
          styling.and(following).unsubscribe();
        });
    stage.setWidth(Math.min(window.stage().getWidth(), WIDTH));
    stage.setHeight(Math.min(window.stage().getHeight(), HEIGHT));
  }

  /** Opens a dialog on what the window shows now. One that is exporting is brought forward. */
  static void open(MainWindow window, FileDialogs files) {
    for (Window open : List.copyOf(Window.getWindows())) {
      if (open.getUserData() instanceof ExportDialog earlier) {
        if (earlier.busy.get()) {
          earlier.stage.toFront();
          return;
        }
        earlier.stage.close();
      }
    }
    var dialog = new ExportDialog(window, files);
    dialog.stage.show();
    dialog.refresh();
  }

  private HBox footer() {
    Button start = styled(Styling.whole(new Button(words.get("dialog.start"))), "quiet", "primary");
    start.setId("export-start");
    start.setDefaultButton(true);
    start.disableProperty().bind(busy.or(ready.not()));
    start.setOnAction(_ -> chooseFile());
    Button stop = styled(Styling.whole(new Button()), "quiet", "filled");
    stop.setId("export-stop");
    stop.setCancelButton(true);
    stop.textProperty()
        .bind(busy.map(exporting -> words.get(exporting ? "dialog.cancel" : "dialog.close")));
    stop.setOnAction(_ -> cancelOrClose());
    status.setId("export-status");
    bar.accessibleTextProperty().bind(status.textProperty());
    HBox.setHgrow(status, Priority.ALWAYS);
    return styled(new HBox(shownWhile(bar, busy), status, stop, start), "row", "footer");
  }

  private void refresh() {
    int request = ++previews;
    Direction direction = form.direction();
    ExportRequest.Extent extent = form.extent();
    ready.set(false);
    say(words.get("dialog.preparing"), false);
    var _ =
        filmRuns
            .thenApplyAsync(all -> picturesOf(all, direction, extent), BACKGROUND)
            .whenCompleteAsync(
                (pictures, failure) -> {
                  if (request == previews) {
                    preview.show(pictures);
                    ready.set(failure == null);
                    say(failure == null ? "" : explain(failure), failure != null);
                  }
                },
                Platform::runLater);
  }

  private static Pictures picturesOf(
      List<FilmRun> all, Direction direction, ExportRequest.Extent extent) {
    return switch (extent) {
      case ExportRequest.Still still -> {
        BoardState showing = still.showing(all, direction);
        yield new Pictures(direction.size(), 0, _ -> showing);
      }
      case ExportRequest.Moving moving -> {
        Film film = moving.film(all, direction);
        yield new Pictures(direction.size(), film.duration(), film::showingAt);
      }
    };
  }

  private void chooseFile() {
    Format format = form.kind().format();
    try {
      if (form.kind() == Kind.SITE) {
        // A folder of its own, since one that is in use may well have an index.html.
        files
            .toOpenFolder(stage, folder)
            .map(chosen -> chosen.resolve(SITE_FOLDER))
            .ifPresent(this::startSite);
      } else {
        files
            .toSave(stage, folder, subject.name() + format.extension())
            .map(file -> withExtension(file, format))
            .ifPresent(this::startFile);
      }
    } catch (ExportException refused) {
      say(explain(refused), true);
    }
  }

  /** The system's dialog has asked about replacing only the name that was typed. */
  private static Path withExtension(Path typed, Format format) {
    if (format.isNamedBy(typed)) {
      return typed;
    }
    Path file = typed.resolveSibling(typed.getFileName() + format.extension());
    if (Files.exists(file)) {
      throw new ExportException("exists", file);
    }
    return file;
  }

  private void startFile(Path file) {
    var request = new ExportRequest(file, form.direction(), form.extent(), form.notes());
    start(
        file,
        new Export(
                new Publication(subject.parts(), filmRuns.join()),
                request,
                Ffmpeg.ofSystem().orElse(null),
                this::report)
            ::run);
  }

  private void startSite(Path site) {
    Look look = new Look(form.direction().look().theme(), language, 1, false);
    start(site, () -> new Site(site, Site.USUAL_TITLE, look).write(subject.course(), this::report));
  }

  private void start(Path target, Job job) {
    folder = target.getParent();
    bar.setProgress(0);
    say("", false);
    busy.set(true);
    worker = Thread.ofPlatform().name("export").daemon().start(() -> run(job));
  }

  private void run(Job job) {
    try {
      end(job.run().describe(language), false);
    } catch (InterruptedException cancelled) {
      end(words.get("cancelled"), false);
    } catch (RuntimeException failure) {
      end(explain(failure), true);
    }
  }

  private void report(Progress progress) {
    Platform.runLater(
        () -> {
          bar.setProgress(progress.fraction());
          status.setText(progress.describe(language));
        });
  }

  private void end(String message, boolean fault) {
    Platform.runLater(
        () -> {
          busy.set(false);
          say(message, fault);
        });
  }

  private void cancelOrClose() {
    if (busy.get()) {
      cancel();
    } else {
      stage.close();
    }
  }

  private void cancel() {
    if (worker != null) {
      worker.interrupt();
    }
  }

  private void say(String message, boolean fault) {
    status.setText(message);
    status.pseudoClassStateChanged(FAULT, fault);
  }

  private String explain(Throwable failure) {
    return switch (failure) {
      case CompletionException wrapper when wrapper.getCause() != null ->
          explain(requireNonNull(wrapper.getCause()));
      case ExportException known -> known.message(language);
      case StoryException known -> known.message(language);
      default -> new ExportException("drawing", failure).message(language);
    };
  }
}
