package dev.fiberscope.script.source;

import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files that one run loads, within its limits. */
public final class ProgramFiles {
  /** Where a program believes that it lives. The real folder is none of its business. */
  public static final String FOLDER = "/app";

  /**
   * What a library's {@code process.env} becomes in a browser. It is as long, so columns stay true.
   */
  public static final String BUNDLED_ENV = "_processEnv";

  private static final Pattern PROCESS_ENV =
      Pattern.compile("process\\.env\\b(?<![\\w$.]process\\.env)");
  private static final Pattern PATH = Pattern.compile("(?s)(\\.|[/\\\\]|file:|[A-Za-z]:[/\\\\]).*");
  private static final Pattern IMPORT =
      Pattern.compile("\\b(?:from|import|require|src=)\\s*+\\(?\\s*+[\"']([^\"'\\n]++)");
  private static final Pattern MARKUP = Pattern.compile("(?is).*\\.(html?|md|svg)");
  private static final Pattern STYLE = Pattern.compile("(?i).*\\.(css|scss|sass|less|styl)");
  private static final Pattern ASSET =
      Pattern.compile(
          "(?i).*\\.(svg|a?png|jpe?g|gif|webp|avif|ico|bmp|mp[34]|webm|ogg|wav|m4a|mov|vtt|woff2?|[ot]tf|eot|pdf)");

  private final Code entry;
  private final @Nullable Project project;
  private final Map<String, String> unsaved;
  private Limits limits;
  private final @Nullable String page;
  private final Map<String, Code> byName = new HashMap<>();
  private final Map<String, Optional<Barrel>> barrels = new HashMap<>();
  private @Nullable Resolver resolver;
  private boolean inBrowser;
  private String build = "production";
  private long bytes;

  /** The size of one of the person's own files in KB, and the number and the MB of all files. */
  public record Limits(int fileKilobytes, int files, int megabytes) {}

  /**
   * Starts with the entry alone.
   *
   * @param project null for a program that has not been saved
   * @param page the HTML file around the entry, if the project has one
   * @param unsaved the texts that stand in for files on disk, by name
   */
  public ProgramFiles(
      String name,
      String text,
      @Nullable Project project,
      @Nullable String page,
      Map<String, String> unsaved,
      Limits limits) {
    this.page = page;
    this.project = project;
    this.entry = ownCode(name, text);
    this.unsaved = unsaved;
    this.limits = limits;
    byName.put(name, entry);
    runIn(true, build, limits);
  }

  public Code entry() {
    return entry;
  }

  /** The project's page, else the entry. */
  public Code outermost() {
    return page == null ? entry : script("./" + page, Project.MANIFEST);
  }

  /** The versions of a package that the project asks for. */
  public Optional<String> dependency(String name) {
    return project == null ? Optional.empty() : project.dependency(name);
  }

  /**
   * Says whose rules find the files from now on, a bundler's or Node's, for which build, and within
   * which limits.
   */
  public void runIn(boolean browser, String chosenBuild, Limits settled) {
    build = chosenBuild;
    inBrowser = browser;
    limits = settled;
    resolver = project == null ? null : new Resolver(project, browser, build);
  }

  /** What a bundler calls its mode: {@code development} or {@code production}. */
  public String build() {
    return build;
  }

  /** Whether an import names a file rather than a package. */
  public static boolean isPath(String specifier) {
    return PATH.matcher(specifier).matches();
  }

  /** Where the program believes that one of its files is. */
  public static String virtualPath(String name) {
    return name.startsWith("../") ? name.replaceFirst("^(\\.\\./)+", "/") : FOLDER + "/" + name;
  }

  /**
   * What {@code importer} gets. As in Vite, a specifier may end in {@code ?url}, {@code ?raw} or
   * {@code ?inline}.
   */
  public Imported load(String specifier, String importer, boolean isRequire) {
    String[] parts = specifier.split("\\?", 2);
    String name = parts[0];
    String query = parts.length > 1 ? parts[1] : "";
    if (parts.length > 1 && query.matches("(shared)?worker.*|react|init")) {
      throw RunAbort.unsupported("import '…?" + query + "'");
    }
    if (query.equals("raw") || (query.equals("inline") && name.endsWith(".css"))) {
      return new Imported.Text(script(name, importer).text());
    }
    if (query.equals("url") || ASSET.matcher(name).matches()) {
      return new Imported.Text(addressOf(name, importer));
    }
    if (STYLE.matcher(name).matches()) {
      return new Imported.Style(name, styleSheet(name, importer).orElse(null));
    }
    Path file = find(name, importer, isRequire);
    if (file.equals(Resolver.EMPTY)) {
      return new Imported.Nothing();
    }
    if (MARKUP.matcher(String.valueOf(file.getFileName())).matches()) {
      throw new RunAbort("import.missing", specifier);
    }
    return file.toString().endsWith(".css")
        ? new Imported.Style(name, read(file))
        : new Imported.Script(read(file));
  }

  /** What a bundler keeps of a library's file when only these names are imported from it. */
  public Code narrowed(Code code, SortedSet<String> names) {
    if (names.isEmpty()
        || !code.isLibrary()
        || project == null
        || resolver == null
        || !resolver.mayDrop(project.folder().resolve(code.file()).normalize())) {
      return code;
    }
    return barrels
        .computeIfAbsent(code.id(), _ -> Barrel.of(code.javascript()))
        .map(
            barrel ->
                Code.inPlace(
                    code.id() + "?" + String.join(",", names),
                    code.file(),
                    code.text(),
                    barrel.narrowedTo(names)))
        .orElse(code);
  }

  /**
   * Whether the entry, or any file of the person's own that it leads to, has this word in its code.
   * It runs nothing.
   */
  public boolean mentions(String word) {
    List<Code> queue = new ArrayList<>(List.of(entry));
    Set<String> seen = new HashSet<>(Set.of(entry.file()));
    for (int next = 0; next < queue.size(); next++) {
      Code code = queue.get(next);
      if (code.text().contains(word) && Usage.bare(code.text()).contains(word)) {
        return true;
      }
      IMPORT
          .matcher(code.text())
          .results()
          .flatMap(found -> ownScript(found.group(1), code).stream())
          .filter(other -> seen.add(other.file()))
          .forEach(queue::add);
    }
    return false;
  }

  private Optional<Code> ownScript(String specifier, Code importer) {
    try {
      Path file = find(specifier, importer.file(), false);
      return file.toString().matches("(?s).*\\.[cm]?[jt]sx?")
              && Code.packageOf(Objects.requireNonNull(project).nameOf(file)) == null
          ? Optional.of(read(file))
          : Optional.empty();
    } catch (RunAbort stop) {
      // Any other fault is told when the file is loaded. This one need not wait for all the
      // parsing.
      if (Set.of("limit.files", "limit.code").contains(stop.key())) {
        throw stop;
      }
      return Optional.empty();
    }
  }

  /** A file that must be there. */
  public Code script(String specifier, String importer) {
    return specifier.equals("./" + entry.file()) && !importer.contains("/")
        ? entry
        : read(find(specifier, importer, false));
  }

  /**
   * A pasted component often imports a style sheet that did not come with it, which does no harm.
   */
  public Optional<Code> styleSheet(String specifier, String importer) {
    Path file;
    try {
      file = find(specifier, importer, false);
    } catch (RunAbort absent) {
      return Optional.empty();
    }
    return file.toString().endsWith(".css") ? Optional.of(read(file)) : Optional.empty();
  }

  /** The picture at an address on the page's own site, if the project has it. */
  public Optional<byte[]> image(String address) {
    if (project == null || resolver == null || address.contains(":")) {
      return Optional.empty();
    }
    try {
      return project.image(
          resolver.placeOf(
              request(
                  project,
                  address.startsWith("/") ? address : "/" + address,
                  page == null ? entry.file() : page,
                  false)));
    } catch (RunAbort | InvalidPathException unusable) {
      return Optional.empty();
    }
  }

  /**
   * Importing an asset does not read it. One that is in the project has the address that Vite gives
   * it.
   */
  private String addressOf(String specifier, String importer) {
    try {
      Path place =
          project == null || resolver == null || !specifier.startsWith(".")
              ? null
              : resolver.placeOf(request(project, specifier, importer, false));
      return project != null && place != null && project.has(place)
          ? "/" + project.nameOf(place)
          : specifier;
    } catch (RunAbort | InvalidPathException unusable) {
      return specifier;
    }
  }

  private Path find(String specifier, String importer, boolean isRequire) {
    if (project == null || resolver == null) {
      throw Resolver.notFoundWithoutFolder(specifier);
    }
    var request = request(project, specifier, importer, isRequire);
    Path file = resolver.resolve(request);
    if (file == null) {
      throw resolver.notFound(request);
    }
    return file;
  }

  private static Resolver.Request request(
      Project project, String specifier, String importer, boolean isRequire) {
    return new Resolver.Request(
        specifier, project.folder().resolve(importer).resolveSibling(".").normalize(), isRequire);
  }

  private Code read(Path file) {
    String name = Objects.requireNonNull(project).nameOf(file);
    Code code = byName.get(name);
    if (code == null) {
      code =
          Code.packageOf(name) == null
              ? ownCode(name, textOf(file, name, limits.fileKilobytes()))
              : libraryCode(name, textOf(file, name, limits.megabytes() * 1024));
      byName.put(name, code);
    }
    return code;
  }

  private String textOf(Path file, String name, int maxKilobytes) {
    try {
      if (byName.size() >= limits.files()) {
        throw RunAbort.limit("limit.files", limits.files());
      }
      bytes += Files.size(file);
      if (bytes > (long) limits.megabytes() << 20) {
        throw RunAbort.limit("limit.code", limits.megabytes());
      }
      String edited = unsaved.get(name);
      return edited != null ? edited : SourceText.read(file, name, maxKilobytes);
    } catch (IOException failure) {
      throw new RunAbort("file.unreadable", name);
    }
  }

  private Code libraryCode(String name, String text) {
    String code =
        inBrowser && text.contains("process.env")
            ? PROCESS_ENV.matcher(text).replaceAll(BUNDLED_ENV)
            : text;
    return Code.inPlace(name, name, text, code.startsWith("#!") ? "//" + code.substring(2) : code);
  }

  private Code ownCode(String name, String text) {
    Code code = Code.inPlace(name, name, PastedText.shown(text), PastedText.tidy(text));
    return project == null ? code : Globs.expand(code, project);
  }
}
